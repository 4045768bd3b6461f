"""What differs between desktops. The calls of macOS and Windows are stood in for."""

import ctypes
import errno
import fcntl
import mmap
import os
import sys
from types import SimpleNamespace

import psutil
import pytest

from sim.errors import UserError
from sim.flashing import host
from sim.flashing.disk import Disk
from sim.flashing.installer import install
from tests.sim.flashing.kit import OLD, UNTOUCHED, contents, fill, outside_backups

FILE_FLAG_NO_BUFFERING = 0x20000000
F_NOCACHE = 48


@pytest.fixture
def disk(tmp_path):
    return Disk(fill(tmp_path, UNTOUCHED))


def pretend(monkeypatch, platform):
    monkeypatch.setattr(host, "sys", SimpleNamespace(platform=platform))


def refuse_renames(monkeypatch, times, winerror=32):
    replace, refusals = os.replace, iter(range(times))

    def locked(source, target):
        if next(refusals, None) is None:
            return replace(source, target)
        error = PermissionError(errno.EACCES, "refused", str(source))
        error.winerror = winerror
        raise error

    monkeypatch.setattr(os, "replace", locked)


def test_brief_lock_is_waited_out(disk, monkeypatch, waits):
    refuse_renames(monkeypatch, times=3)
    install(disk, OLD)
    assert outside_backups(disk.root) == UNTOUCHED | OLD
    assert len(waits) == 3


def test_lasting_lock_is_not_called_a_read_only_drive(disk, monkeypatch):
    refuse_renames(monkeypatch, times=100)
    with pytest.raises(UserError, match="locked.*virus scanner.*ricochet.tmp") as error:
        install(disk, OLD)
    assert "read-only" not in str(error.value)


def test_write_protection_on_windows_is_called_read_only(disk, monkeypatch):
    refuse_renames(monkeypatch, times=100, winerror=19)
    with pytest.raises(UserError, match="read-only. Eject it and press the board's reset"):
        install(disk, OLD)


def test_windows_refuses_a_read_only_drive_before_any_write(disk, monkeypatch):
    pretend(monkeypatch, "win32")
    mount = SimpleNamespace(mountpoint=str(disk.root), opts="rw,removable")
    monkeypatch.setattr(psutil, "disk_partitions", lambda: [mount])
    assert disk.is_writable()
    mount.opts = "ro,removable"
    with pytest.raises(UserError, match="read-only"):
        install(disk, OLD)
    assert contents(disk.root) == UNTOUCHED


@pytest.mark.parametrize("size", [0, 17, mmap.PAGESIZE, mmap.PAGESIZE * 3 + 1])
def test_read_back_gives_the_whole_file(tmp_path, size):
    data = bytes(index % 251 for index in range(size))
    host.write_through(tmp_path / "file", "wb", data)
    assert host.read_uncached(tmp_path / "file") == data


def test_macos_keeps_the_write_and_the_read_back_out_of_its_cache(disk, monkeypatch):
    pretend(monkeypatch, "darwin")
    calls = []
    monkeypatch.setattr(fcntl, "F_NOCACHE", F_NOCACHE, raising=False)
    monkeypatch.setattr(
        fcntl, "fcntl", lambda fd, *words: calls.append((os.fstat(fd).st_size, *words))
    )
    disk.write("file", b"data")
    assert calls == [(0, F_NOCACHE, 1), (4, F_NOCACHE, 1)]
    assert host.sidecar_bytes() == 4096


def test_windows_reads_back_without_buffering(disk, monkeypatch):
    pretend(monkeypatch, "win32")
    flags = []

    def create_file(name, access, sharing, security, disposition, attributes, template):
        flags.append(attributes)
        return os.open(name, os.O_RDONLY)

    kernel = SimpleNamespace(CreateFileW=create_file)
    monkeypatch.setattr(ctypes, "WinDLL", lambda *_, **__: kernel, raising=False)
    runtime = SimpleNamespace(open_osfhandle=lambda handle, mode: handle)
    monkeypatch.setitem(sys.modules, "msvcrt", runtime)
    disk.write("file", b"data")
    assert flags == [FILE_FLAG_NO_BUFFERING]
