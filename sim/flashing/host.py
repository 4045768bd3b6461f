"""What Linux, macOS and Windows each need before they tell the truth about a drive."""

import errno
import mmap
import os
import sys
from pathlib import Path

import psutil

_BOARD_CLUSTER_BYTES = 1024
_APPLE_DOUBLE_BYTES = 4096
_GENERIC_READ = 0x80000000
_SHARE_READ_WRITE_DELETE = 7
_OPEN_EXISTING = 3
_NO_BUFFERING = 0x20000000


def cluster_bytes(root: Path) -> int:
    if sys.platform == "win32":
        return _BOARD_CLUSTER_BYTES
    return os.statvfs(root).f_frsize


def sidecar_bytes() -> int:
    """Returns the size of the `._` file that this system may add to each new entry on FAT."""
    return _APPLE_DOUBLE_BYTES if sys.platform == "darwin" else 0


def is_writable(root: Path) -> bool:
    if sys.platform == "win32":
        # On Windows, os.access calls every folder writable.
        mounts = [mount for mount in psutil.disk_partitions() if Path(mount.mountpoint) == root]
        return not any({"ro", "readonly"} & set(mount.opts.split(",")) for mount in mounts)
    return os.access(root, os.W_OK)


def write_through(file: Path, mode: str, data: bytes) -> None:
    """Returns once the data is on the drive."""
    with open(file, mode) as opened:
        _keep_out_of_cache(opened.fileno())
        opened.write(data)
        opened.flush()
        os.fsync(opened.fileno())


def flush_folder(folder: Path) -> None:
    if sys.platform == "win32":
        return  # It cannot open a folder to flush it.
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Nor can every file system.
            raise
    finally:
        os.close(handle)


def read_uncached(file: Path) -> bytes:
    """Reads what the drive holds after `write_through`, not what the PC remembers writing."""
    with open(_open_uncached(file), "rb", buffering=0) as opened:
        # Windows reads past its cache only whole sectors, into memory that starts on a page.
        pages = os.fstat(opened.fileno()).st_size // mmap.PAGESIZE + 1
        with mmap.mmap(-1, pages * mmap.PAGESIZE) as memory:
            return memory[: opened.readinto(memory)]


def _open_uncached(file: Path) -> int:
    if sys.platform == "win32":
        import ctypes
        import msvcrt
        from ctypes.wintypes import DWORD, HANDLE, LPCWSTR, LPVOID

        create = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
        create.argtypes = (LPCWSTR, DWORD, DWORD, LPVOID, DWORD, DWORD, HANDLE)
        create.restype = HANDLE
        access = _GENERIC_READ, _SHARE_READ_WRITE_DELETE
        handle = create(str(file), *access, None, _OPEN_EXISTING, _NO_BUFFERING, None)
        if handle == HANDLE(-1).value:
            error = ctypes.WinError(ctypes.get_last_error())
            error.filename = str(file)
            raise error
        return msvcrt.open_osfhandle(handle, os.O_RDONLY)
    descriptor = os.open(file, os.O_RDONLY)
    _keep_out_of_cache(descriptor)
    if sys.platform == "linux":
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
    return descriptor


def _keep_out_of_cache(descriptor: int) -> None:
    """macOS has no call that drops a file's pages, so they must never enter its cache."""
    if sys.platform == "darwin":
        import fcntl

        fcntl.fcntl(descriptor, fcntl.F_NOCACHE, 1)
