import pytest

from sim.machine import Crash

REWRITE = """
import storage
storage.remount("/", readonly=False)
with open("/save/copy", "r+b") as file:
    file.write(b"new")
"""
OLD = {"save/copy": b"old data"}


def test_files_can_be_written_after_a_remount(program):
    machine = program(REWRITE, OLD)
    machine.run()
    assert machine.drive.read("/save/copy") == b"new data"


def test_only_boot_can_remount_while_a_pc_holds_the_drive(program):
    with pytest.raises(Crash, match="visible via USB"):
        program(REWRITE, OLD, pc_holds_drive=True).run()
    machine = program("", OLD | {"boot.py": REWRITE}, pc_holds_drive=True)
    machine.run()
    assert machine.drive.read("/save/copy") == b"new data"


def test_a_cut_can_leave_a_file_erased(program):
    machine = program(REWRITE, OLD)
    machine.power.cut_after(1)
    machine.run()
    assert machine.drive.read("/save/copy") == b"\xff" * 8


def test_folders_and_files_can_be_made_renamed_and_removed(printed):
    code = """
    import os, storage
    storage.remount("/", False)
    os.mkdir("/a")
    for name in "xy":
        with open("/a/" + name, "w") as file:
            file.write(name * 3)
    os.rename("/a/x", "/a/y")
    print(os.listdir("/a"), open("a/y").read(), os.stat("/a/y")[6], os.stat("/a")[0])
    os.remove("/a/y")
    os.rmdir("/a")
    print("a" in os.listdir("/"))
    """
    assert printed(code) == ["['y']", "xxx", "3", "16384", "False"]


def test_the_pcs_files_are_out_of_reach(program):
    with pytest.raises(Crash, match="Errno 2"):
        program(f"open({__file__!r})").run()


def test_line_ends_are_left_alone(printed):
    assert printed("print(len(open('a').read()))", files={"a": b"1\r\n2"}) == ["4"]
