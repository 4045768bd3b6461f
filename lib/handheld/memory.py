"""The two places that outlast the battery: nvm, and a file on the drive."""

import os

import microcontroller
import storage

FOLDER = "/saves"
FILE = "/saves/ricochet.sav"


class Memory:
    def read_nvm(self, size: int) -> bytes:
        nvm = microcontroller.nvm
        return bytes(nvm[:size]) if nvm else b""

    def write_nvm(self, data: bytes | bytearray) -> None:
        """One assignment, since each one erases the whole of nvm first."""
        nvm = microcontroller.nvm
        if nvm:
            nvm[: len(data)] = data

    def read_file(self, size: int) -> bytes:
        try:
            with open(FILE, "rb") as file:
                return file.read(size)
        except OSError:
            return b""

    def write_file(self, data: bytes | bytearray) -> None:
        """Does nothing if a PC holds the drive, or it is full. It is always handed back."""
        try:
            storage.remount("/", readonly=False)
        except RuntimeError:
            return
        try:
            if FOLDER[1:] not in os.listdir("/"):
                os.mkdir(FOLDER)
            # In place if it can be, which leaves the FAT alone.
            with open(FILE, "r+b" if self.read_file(1) else "wb") as file:
                file.write(data)
        except OSError as error:
            print("Ricochet could not write", FILE, error)
        finally:
            storage.remount("/", readonly=True)
