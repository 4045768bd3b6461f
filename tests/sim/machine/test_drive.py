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


def test_boot_writes_without_a_remount_on_10_only(program):
    files = {"boot.py": "with open('/a', 'w') as file: file.write('new')"}
    machine = program("import os; os.remove('/a')", files)
    with pytest.raises(Crash, match="Errno 30"):
        machine.run()
    assert (machine.drive.read("a"), machine.drive.remounts) == (b"new", 0)
    with pytest.raises(Crash, match="Errno 30"):
        program("", files, version=(9, 2, 9)).run()


def test_an_ejected_drive_can_be_remounted(program):
    machine = program(REWRITE, OLD, pc_holds_drive=True)
    machine.eject()
    machine.run()
    assert (machine.drive.read("/save/copy"), machine.drive.remounts) == (b"new data", 1)


def test_names_match_in_any_case_and_keep_their_own(printed):
    code = """
    import storage
    print(open("/LEVELS/a.txt").read(), *storage.getmount("/").ilistdir("/levels"))
    """
    files = {"Levels/A.txt": "old", "levels/a.TXT": "four"}
    assert " ".join(printed(code, files=files)) == "four ('A.txt', 32768, 0, 4)"


def test_a_pcs_write_shows_in_an_open_file_and_reloads_only_while_that_is_on(program):
    code = """
    import supervisor, time
    print("start", supervisor.runtime.autoreload)
    supervisor.runtime.autoreload = False
    file, seen = open("/stamp", "rb"), bytearray(3)
    while seen != b"new":
        time.sleep(0)
        file.seek(0)
        file.readinto(seen)
    supervisor.reload()
    """
    machine = program(code, {"stamp": "old"})
    machine.run()
    machine.pc_writes("/other", "x")
    machine.run(3)
    assert machine.console == "start True\n"
    machine.pc_writes("/stamp", "new")
    machine.run(2)
    assert machine.console == "start True\nstart False\n"


@pytest.mark.parametrize("code", ["", "import time\nwhile True: time.sleep(0)"])
def test_auto_reload_restarts_a_running_or_an_ended_program(program, code):
    machine = program(code)
    machine.run(2)
    machine.pc_writes("/code.py", "print('new')")
    machine.run(2)
    assert machine.console == "new\n"


@pytest.mark.parametrize(("ending", "closes"), [("pass", 1), ("microcontroller.reset()", 0)])
def test_the_end_of_a_program_closes_its_files_but_a_reset_does_not(program, ending, closes):
    boot = f"""
import microcontroller, os
if open("/save/copy").read(3) == "old":
    file = open("/save/copy", "r+b")
    file.write(b"new")
    os.sync()
    {ending}
"""
    machine = program("print(open('/save/copy').read())", OLD | {"boot.py": boot})
    machine.run()
    assert machine.console == "new data\n" and machine.drive.chip.erases["/save", 0] == closes


def test_boot_sees_no_pc_that_holds_the_drive(program):
    code = "import supervisor; print(supervisor.runtime.usb_connected)"
    machine = program(code, {"boot.py": code}, pc_holds_drive=True)
    machine.run()
    assert machine.console == "False\nTrue\n"
