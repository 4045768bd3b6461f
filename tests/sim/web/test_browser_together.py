"""Several players at the real page, in Chromium."""

import pytest

from sim.machine.script import spell_buttons
from tests.screens.kit import into
from tests.sim.web.browsing import PHONE, in_game, tap, visit, wait_for, wait_ticks, wait_until

pytestmark = pytest.mark.needs("chromium")

# The second has no standard mapping.
TWO_GAMEPADS = """
    window.pads = ["standard", ""].map((mapping, index) => ({
        index, mapping, connected: true, axes: Array(8).fill(0),
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    }));
    navigator.getGamepads = () => pads;
"""
FORBID_GAMEPADS = "navigator.getGamepads = () => { throw new DOMException('No', 'SecurityError') }"


def held_by_each(page):
    bits = in_game(page, "[0, 1, 2, 3].map((seat) => machine.app.players.pads[seat].held)")
    return list(map(spell_buttons, bits))


def test_two_sets_of_keys_and_two_gamepads_play_a_party(visitor, address):
    context = visitor()
    context.add_init_script(TWO_GAMEPADS)
    page = visit(context, address)
    tap(page, *into("Party"), "A")
    wait_for(page, "partylobby")
    page.click("footer .open-keys")
    page.click("#key-table [data-side='1'][data-name=A]")
    page.keyboard.press("m")
    page.click("#keys .gold")
    assert " ".join(page.inner_text("#legend").split()) == (
        "Blue WASD drive V fire (A) B mine (B) Red Arrows drive M fire (A) K mine (B) "
        "Gold gamepad Violet gamepad Enter pause"
    )

    for key in ("v", "m", "w", "a", "ArrowDown", "ArrowRight"):
        page.keyboard.down(key)
    page.evaluate("for (const pad of pads) pad.buttons[0].pressed = true")
    page.evaluate("pads[0].axes[0] = -1; pads[1].axes[7] = -1")
    held = ["UP+LEFT+A", "DOWN+RIGHT+A", "LEFT+A", "UP+A"]
    wait_until(lambda: held_by_each(page) == held)
    page.evaluate("pads[1].buttons[9].pressed = true")
    wait_for(page, "duel")
    assert in_game(page, "machine.app.screen.match.humans.length") == 4

    page.evaluate("pads[0].connected = false")
    wait_until(lambda: "Gold" not in page.inner_text("#legend"))
    wait_ticks(page)
    assert in_game(page, "machine.app.players.count_pads()") == 2
    page.evaluate("pads[0].connected = true")
    wait_until(lambda: in_game(page, "machine.app.players.count_pads()") == 3)


def test_a_phone_whose_host_forbids_gamepads_has_the_two_button_party(visitor, address):
    context = visitor(**PHONE, viewport={"width": 390, "height": 700})
    context.add_init_script(FORBID_GAMEPADS)
    page = visit(context, address)
    for button in [*into("Party"), "A"]:
        page.tap(f"[data-button={button}]")
        wait_ticks(page)
    wait_for(page, "partybriefing")
