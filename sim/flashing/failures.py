"""Turns the system's errors on a drive into advice."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from sim.errors import UserError
from sim.flashing.disk import LOCKED_ERRORS, Disk

_WINDOWS_WRITE_PROTECTED = 19
_READ_ONLY = (
    "{root} is read-only. Eject it and press the board's reset button. If a boot.py remounts the "
    "drive, start in safe mode: press reset, then again within a second. On Linux, a drive that "
    "turns read-only by itself needs `fsck.vfat`."
)


def check_writable(disk: Disk) -> None:
    if not disk.is_writable():
        raise UserError(_READ_ONLY.format(root=disk.root))


@contextmanager
def explained(disk: Disk) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        # The progress display raised this. The command line would mistake it for a reader, such as
        # `head`, that has had enough, and stop silently.
        raise UserError("stopped, because the output was closed. Run it again to finish.") from None
    except OSError as error:
        raise UserError(f"{_advice(disk, error)} Nothing of yours is lost. ({error})") from error


def _advice(disk: Disk, error: OSError) -> str:
    is_refusal = error.errno in LOCKED_ERRORS
    if (
        error.errno == errno.EROFS
        or getattr(error, "winerror", None) == _WINDOWS_WRITE_PROTECTED
        or (is_refusal and not disk.is_writable())
    ):
        return _READ_ONLY.format(root=disk.root)
    if is_refusal:
        return (
            f"a file on {disk.root} is locked. Close any editor that has it open, let a virus "
            "scanner finish, or clear the file's own write protection, and run this again."
        )
    if error.errno == errno.ENOSPC:
        return f"{disk.root} is full. Move some files to the PC and run this again."
    return (
        f"lost {disk.root} part way. Check the cable, press the board's reset button and run "
        "this again."
    )
