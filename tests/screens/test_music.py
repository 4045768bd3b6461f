"""Which tune is heard where."""

import pytest

from tests.screens.kit import into

LEAD = 0


@pytest.fixture
def listen(monkeypatch):
    def listen(machine):
        """Returns a list that gains the pitch of each note of the lead from now on."""
        heard = []

        def tone(voice, wave, pitch, volume):
            if voice == LEAD and pitch:
                heard.append(pitch)

        monkeypatch.setattr(machine.app.handheld.speaker, "tone", tone)
        return heard

    return listen


def test_the_menus_tune_goes_on_from_page_to_page(switched_on, listen):
    still, browsing = (switched_on("A", drawing=False) for _ in range(2))
    expected, heard = listen(still), listen(browsing)
    still.run(600)
    for _ in range(3):
        browsing.run(50)
        browsing.tap("A")
        assert browsing.app.screen.name != still.app.screen.name
        browsing.run(50)
        browsing.tap("B")
    assert len(heard) > 15 and heard == expected[: len(heard)]


def test_the_music_option_stops_and_starts_the_menus_tune_at_once(switched_on, listen):
    machine = switched_on(*into("Options"), "DOWN", "DOWN", "A", drawing=False)
    heard = listen(machine)
    machine.run(120)
    assert not heard
    machine.tap("A")
    machine.run(30)
    assert heard
