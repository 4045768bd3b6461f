import sys

from sim.flashing.console import show_progress


def copy_files(total):
    for done in range(1, total + 1):
        show_progress(done, total, f"game/{'long' * done}.py")


def test_terminal_gets_one_line_that_never_wraps(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    copy_files(200)
    output = capsys.readouterr().out
    frames = output.split("\r")[1:]
    assert len(frames) == 200 and max(map(len, frames)) < 80
    assert output.count("\n") == 1 and "200/200" in frames[-1]


def test_log_gets_a_few_plain_lines(capsys):
    copy_files(200)
    lines = capsys.readouterr().out.splitlines()
    assert lines == [f"  {done}/200 files" for done in range(40, 201, 40)]
