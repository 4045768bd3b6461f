import pytest

OPEN_FIELD = ["." * 20] * 14


@pytest.fixture
def level(handheld):
    """Starts a level that is open but for the marks given, as {(column, row): mark}."""

    def start(marks, header="", **keywords):
        rows = [list(row) for row in OPEN_FIELD]
        for (column, row), mark in marks.items():
            rows[row][column] = mark
        text = header + "\n".join("".join(row) for row in rows)
        settings = {"RICOCHET_START": "/levels/a.txt", "RICOCHET_SEED": 1}
        machine = handheld(settings=settings, files={"/levels/a.txt": text}, **keywords)
        machine.run(2)
        return machine

    return start
