"""The menu that lies over the editor."""

from __future__ import annotations

from game.physics.tilemap import COLUMNS
from game.screens.chooser import Chooser
from game.screens.editor.canvas import PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.screens.editor.editor import Editor

_ENTRIES = ("Try it", "Redo", "Clear", "Save and quit")


class Tools(Chooser):
    def __init__(self, app: App, editor: Editor) -> None:
        self.editor = editor
        layers = app.font.box(f"Slot {editor.slot + 1}", 100, 61)
        app.stage.append(layers)
        super().__init__(app, layers, 4, 4, 57, 13)

    def tick(self) -> None:
        if self.count:
            # Not through super(): see `LevelList.tick`.
            Chooser.tick(self)
        elif self.app.buttons.pressed:
            self.back()

    def line(self, index: int) -> str:
        return _ENTRIES[index]

    def back(self) -> None:
        self.app.stage.pop()
        self.editor.pause = None

    def choose(self, index: int) -> None:
        app = self.app
        editor = self.editor
        canvas = editor.canvas
        if index == 1:
            # The menu stays, since one redo often follows another.
            if not canvas.redo():
                app.sound.play("refuse")
            return
        self.back()
        if index == 2:
            canvas.begin()
            for place in range(len(canvas.marks)):
                canvas.paint(place, 0)
        elif index:
            # The next screen saves, with the heap that this one gives back.
            app.go("menus.level_list", "", editor.slot, canvas.marks)
        else:
            self._play()

    def _play(self) -> None:
        app = self.app
        editor = self.editor
        app.sound.hush()
        app.shed()
        from game.rules.level_marks import LevelError, build_unnamed

        try:
            level = build_unnamed(bytes(editor.canvas.marks))
            brush = editor.brushes.mark
            app.go("editor.trial", level, editor.slot, editor.place, brush, editor.changed())
            return
        except LevelError as error:
            row, cause = error.args
        if cause.startswith("no player"):
            editor.brushes.show(PLAYER)
            cause = "no player: place one"
        elif cause.startswith("no room"):
            editor.move_to((row - 1) * COLUMNS + int(cause.split()[-1]) - 1)
            cause = cause.split(" in ")[0] + ": it needs 2 by 2 tiles"
        cause = cause[0].upper() + cause[1:].replace(" and ", "\nand ").replace(": ", ":\n")
        box = app.font.box("Not playable yet\n" + cause)
        # Clear of the cursor.
        box.y = 32 if editor.place < 7 * COLUMNS else -32
        app.stage.append(box)
        app.sound.play("refuse")
        # With nothing to choose, any button closes it.
        self.count = 0
        editor.pause = self
        app.shed()
