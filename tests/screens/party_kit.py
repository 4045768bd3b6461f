"""Ways to get several people into a match."""

from tests.screens.kit import into

# After a match or in a pause, a player who has pressed nothing for this long is heeded.
CALM_TICKS = 51


def choose(machine, label, *presses):
    """Moves to a row of the party's menu, presses these there, and moves back to Start."""
    menu = machine.app.screen.menu
    for row in (label, "Start") if presses else (label,):
        while menu.rows[menu.index].label != row:
            machine.tap("DOWN")
        machine.tap(*presses * (row == label))


def lobby(switched_on, row="Start", options=(), pads=3, drawing=False, **more):
    """Each option is a label and the presses to make on its row."""
    machine = switched_on(*into("Party"), pads=pads, drawing=drawing, **more)
    for label, *presses in options:
        choose(machine, label, *presses)
    choose(machine, row)
    machine.tap("A")
    return machine


def start(machine, *presses):
    machine.tap(*presses, "START")
    return machine
