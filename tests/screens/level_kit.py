"""Ways to work the list of levels and the editor, by the buttons."""

from game.physics.units import COLUMNS, PLACES, ROWS
from game.rules.marks import LETTERS
from game.save import sections
from sim.machine.saves import record_in, unpack_slot
from tests.screens.kit import into

TOOLS = ("pen", "rectangle", "fill", "sides", "down")
MENU = ("Try it", "Redo", "Clear", "Save and quit", "Name and rules", "Quit unsaved")


def marks_with(*things):
    """Each thing is a mark, a column and a row."""
    marks = bytearray(PLACES)
    for mark, column, row in things:
        marks[row * COLUMNS + column] = LETTERS.index(mark)
    return bytes(marks)


def text_with(*things, head=""):
    letters = "".join(LETTERS[mark] for mark in marks_with(*things))
    rows = [letters[row * COLUMNS : (row + 1) * COLUMNS] for row in range(ROWS)]
    return "\n".join([head, *rows]).encode()


def saved(machine, tag):
    return record_in(machine.save).sections.get(tag, b"")


def saved_slot(machine, slot=0):
    return unpack_slot(saved(machine, sections.SLOT_TAGS[slot]))


def level_files(machine):
    paths = [path for path in machine.drive.files if path.startswith("/levels/")]
    return {path.removeprefix("/levels/"): machine.drive.read(path) for path in paths}


def open_list(machine):
    machine.run(2)
    machine.tap(*into("Levels"))
    machine.run(8)
    return machine


def current(machine):
    """The list's entry under the cursor."""
    machine.run(1)
    page = machine.app.screen
    return page.entries[page.menu.index]


def go_to(machine, label):
    for _ in range(len(machine.app.screen)):
        if current(machine).label == label:
            return current(machine)
        machine.tap("DOWN")
    raise AssertionError(f"{label} is not in the list")


def choose(machine, label, button="A"):
    go_to(machine, label)
    machine.tap(button)
    machine.run(8)


def shown_text(machine):
    """All that is written on the screen, but for spaces."""

    def read(layer):
        if hasattr(layer, "text"):
            return layer.text
        if not hasattr(layer, "bitmap"):
            return "".join(read(layer[index]) for index in range(len(layer)))
        is_text = layer.bitmap is machine.app.font.picture.bitmap
        return "".join(chr(32 + layer[index]) for index in range(layer.width * is_text))

    return read(machine.app.layers).replace(" ", "")


def says(machine, text):
    return text.replace(" ", "") in shown_text(machine)


def steer(machine, column, row, holding=""):
    grid = machine.app.screen.grid()
    for _ in range(grid.columns + grid.rows):
        across, down = column - grid.index % grid.columns, row - grid.index // grid.columns
        ways = {"LEFT": across < 0, "RIGHT": across > 0, "UP": down < 0, "DOWN": down > 0}
        if not (across or down):
            return
        machine.run(1, "+".join([way for way in ways if ways[way]] + [holding] * bool(holding)))
        machine.run(1, holding)


def place_in_box(machine, brush):
    """Returns the column and row of a brush or a tool in the open box."""
    choices = machine.load("game.screens.levels.editor.brushes").box_choices()
    brushes = [*machine.load("game.rules.marks").LETTERS, *TOOLS]
    row, column = divmod(choices.index(brushes.index(brush)), machine.app.screen.grid().columns)
    return column, row


def pick(machine, *wanted):
    for brush in wanted:
        machine.tap("SELECT")
        steer(machine, *place_in_box(machine, brush))
        machine.tap("A")


def drag(machine, start, end):
    steer(machine, *start)
    machine.run(1, "A")
    steer(machine, *end, holding="A")
    machine.run(2)


def put(machine, *things):
    for mark, column, row in things:
        pick(machine, mark)
        drag(machine, (column, row), (column, row))


def from_menu(machine, label):
    machine.tap("START", *["DOWN"] * MENU.index(label), "A")


def drawn(machine):
    return bytes(machine.app.screen.work.marks)
