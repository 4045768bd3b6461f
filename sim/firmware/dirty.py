"""Blinka's layers, changed to mark the same areas for redrawing as the firmware does."""

from typing import Any

from sim.firmware.blinka import Area, displayio, vectorio


class TileGrid(displayio.TileGrid):  # type: ignore[misc]
    def _get_refresh_areas(self, areas: list[Any]) -> None:
        before = len(areas)
        super()._get_refresh_areas(areas)
        # At exactly twice the grid's size the firmware still redraws one box, and Blinka two.
        limit = 2 * self._pixel_width * self._pixel_height
        if len(areas) == before + 2 and self._dirty_area.size() == limit:
            areas[before:] = [self._dirty_area]

    def _get_previous_area(self, area: Any) -> bool:
        self._previous_area.copy_into(area)
        return not area.empty()

    def _finish_refresh(self) -> None:
        # Blinka would skip a hidden grid, and leave its palette and bitmap marked as changed.
        self._needs_refresh = False
        super()._finish_refresh()


class Group(displayio.Group):  # type: ignore[misc]
    def _layer_update(self, index: int) -> None:
        super()._layer_update(index)
        layer = self._layers[index]
        if not isinstance(layer, vectorio.Rectangle):
            layer._set_hidden_by_parent(self._hidden_group or self._hidden_by_parent)

    def _get_previous_area(self, area: Any) -> bool:
        """Leaves out shapes. The firmware does not erase them when their group is removed."""
        area.x2 = area.x1
        part = Area()
        for layer in self._layers:
            if not isinstance(layer, vectorio.Rectangle) and layer._get_previous_area(part):
                area.union(part, area)
        for removed in self._removed_areas:
            area.union(removed, area)
        return not area.empty()
