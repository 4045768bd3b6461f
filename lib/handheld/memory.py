"""The two places that outlast the battery: nvm, and a file on the drive."""

import os

import microcontroller
import storage

FOLDER = "/saves"
FILE = "/saves/ricochet.sav"


class Memory:
    """A place that fails reads as empty and takes no write, which leaves the other one."""

    def read_nvm(self, start: int, size: int) -> bytes:
        nvm = microcontroller.nvm
        return bytes(nvm[start : start + size]) if nvm else b""

    def write_nvm(self, parts: list[bytes]) -> None:
        """Each assignment erases the whole of nvm, so there is one unless the heap forbids it."""
        try:
            parts = [b"".join(parts)]
        except MemoryError:
            pass
        nvm = microcontroller.nvm
        start = 0
        try:
            for data in parts:
                if nvm:
                    nvm[start : start + len(data)] = data
                start += len(data)
        except RuntimeError as error:
            print("Ricochet could not write nvm:", error)

    def read_file(self, start: int, size: int) -> bytes:
        try:
            with open(FILE, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""

    def write_file(self, parts: list[bytes]) -> None:
        # An owner's own boot.py may have made the drive writable. It is left as it was found.
        readonly = storage.getmount("/").readonly
        try:
            if readonly:
                storage.remount("/", readonly=False)
            try:
                self.write(parts)
            except OSError as error:
                print("Ricochet could not write", FILE, error)
            finally:
                if readonly:
                    storage.remount("/", readonly=True)
        except RuntimeError:
            # A PC holds the drive, or was plugged in during the write.
            pass

    def write(self, parts: list[bytes]) -> None:
        try:
            os.stat(FOLDER)
        except OSError:
            os.mkdir(FOLDER)
        # In place if it can be, which leaves the FAT alone.
        with open(FILE, "r+b" if self.read_file(0, 1) else "wb") as file:
            for data in parts:
                file.write(data)
