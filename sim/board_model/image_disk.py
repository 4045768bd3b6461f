"""A FAT image that `flash` can install on, through mtools. It needs no mount."""

import re
from pathlib import Path

from sim.board_model.tools import run_tool
from sim.flashing.disk import Disk


class ImageDisk(Disk):
    """Repeats on the image every change to a folder. Both must start with the same files."""

    def __init__(self, root: Path, image: Path, cluster_bytes: int) -> None:
        super().__init__(root)
        self.image = image
        self._cluster_bytes = cluster_bytes

    def mtools(self, tool: str, *words: object) -> str:
        return run_tool(tool, "-i", self.image, *words)

    def free_bytes(self) -> int:
        digits = re.findall(r"([\d ]+) bytes free", self.mtools("mdir"))[0]
        return int(digits.replace(" ", ""))

    def cluster_bytes(self) -> int:
        return self._cluster_bytes

    def store(self, path: str, data: bytes) -> None:
        (self.root / path).write_bytes(data)
        self.mtools("mcopy", "-o", self.root / path, f"::{path}")

    def overwrite(self, path: str, data: bytes) -> None:
        super().overwrite(path, data)
        self.mtools("mcopy", "-o", self.root / path, f"::{path}")

    def rename(self, source: str, target: str) -> None:
        super().rename(source, target)
        self.mtools("mmove", "-o", f"::{source}", f"::{target}")

    def delete(self, path: str) -> None:
        super().delete(path)
        self.mtools("mdel", f"::{path}")

    def make_folder(self, path: str) -> None:
        super().make_folder(path)
        self.mtools("mmd", f"::{path}")

    def remove_folder(self, path: str) -> None:
        super().remove_folder(path)
        self.mtools("mrd", f"::{path}")
