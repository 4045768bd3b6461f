"""The page on which each person joins, sees their colour, and chooses how to steer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.seats import POINT, SEATS, Seat, colour_of
from game.screens.page import PAGE_LEFT, TEXT_PITCH, Page
from game.screens.party import routes
from game.screens.party.mascots import (
    ASLEEP,
    AWAKE,
    CHEERING,
    MASCOT_HEIGHT,
    MASCOT_WIDTH,
    Mascots,
)
from game.screens.party.start import (
    PARTY,
    PURPOSE_NAMES,
    briefing,
    new_seat,
    start,
    usual_steering,
    with_computers,
)
from game.view.font import DOWN_ARROW, GOLD, GREY, LEFT_ARROW, RIGHT_ARROW, UP_ARROW, WHITE
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.screens.party.players import Players

_MIN_PEOPLE = 2
_HEADING_TOP = 10
_PLACES_TOP = 19
_PLACE_PITCH = MASCOT_HEIGHT + 2
_TEXT_LEFT = PAGE_LEFT + MASCOT_WIDTH + 5
_LETTERS = 18
_STEERING_NAMES = ("Turn and drive", "Point and go")
_TICKS_BETWEEN_LOOKS = 20
# Once all are ready, a latecomer still has this long to join.
_LAST_CALL_TICKS = 60


class Place:
    """One seat's row of the page."""

    def __init__(self, app: App, mascots: Mascots, number: int) -> None:
        self.number = number
        self.seat: Seat | None = None
        self.is_ready = False
        self._inks = app.font.inks
        top = _PLACES_TOP + _PLACE_PITCH * number
        self._mascot = mascots.show(number, PAGE_LEFT, top, ASLEEP)
        self._name = app.font.strip(_LETTERS, _TEXT_LEFT, top + 2)
        self._state = app.font.strip(_LETTERS, _TEXT_LEFT, top + 2 + TEXT_PITCH)
        app.layers.append(self._name.grid)
        app.layers.append(self._state.grid)

    def show(self, seat: Seat | None, has_teams: bool, vacancy: str) -> None:
        """`seat` may be a computer's. `vacancy` is what a place without a person says."""
        name = colour_of(Seat(self.number))
        team = f"Team {seat.team + 1}" if seat and has_teams else ""
        mood, ink, state = ASLEEP, GREY, vacancy
        if self.is_ready:
            mood, ink, state = CHEERING, GOLD, "Ready!"
        elif self.seat:
            mood, ink = AWAKE, WHITE
            state = LEFT_ARROW + _STEERING_NAMES[self.seat.steering] + RIGHT_ARROW
            team = team and UP_ARROW + DOWN_ARROW + team
        self._name.write(name + " " * (_LETTERS - len(name) - len(team)) + team)
        self._state.write(state)
        if self._state.grid.pixel_shader is not self._inks[ink]:
            self._state.grid.pixel_shader = self._inks[ink]
        if self._mascot[0] != mood:
            self._mascot[0] = mood


class Lobby(Page):
    """A joins, and A again says that the player is ready. B takes a step back."""

    def __init__(self, app: App, players: Players, purpose: int) -> None:
        mascots = Mascots(app)
        super().__init__(app, "partylobby")
        self._players = players
        self._purpose = purpose
        self._max_people = SEATS if purpose == PARTY else _MIN_PEOPLE
        self._has_teams = purpose == PARTY and app.options.teams > 0
        app.layers.append(app.font.centred(PURPOSE_NAMES[purpose], _HEADING_TOP, GOLD))
        self._places = [Place(app, mascots, number) for number in range(SEATS)]
        self._plugged_in: list[bool] = []
        self._starts_at = 0
        self._note_pads()

    def answer_buttons(self) -> None:
        if self.ticks_shown % _TICKS_BETWEEN_LOOKS == 0:
            self._players.socket.look()
            self._note_pads()
        for place, pad in zip(self._places, self._players.pads):
            if pad.pressed:
                self._answer(place, pad.pressed)
                self._update()
        if self.ticks_shown == self._starts_at:
            self._start()

    def _people(self) -> list[Seat]:
        return [place.seat for place in self._places if place.seat]

    def _note_pads(self) -> None:
        """A player whose pad is unplugged loses their place."""
        plugged_in = [pad.is_plugged_in for pad in self._players.pads]
        if plugged_in != self._plugged_in:
            self._plugged_in = plugged_in
            for place in self._places:
                if not plugged_in[place.number]:
                    place.seat, place.is_ready = None, False
            self._update()

    def _answer(self, place: Place, pressed: int) -> None:
        app = self.app
        seat = place.seat
        sound = cues.CHOOSE
        if pressed & keys.START and len(self._people()) >= _MIN_PEOPLE:
            self._start()
        elif pressed & keys.B:
            sound = cues.BACK
            self._step_back(place)
        elif pressed & keys.SELECT and not self._people():
            app.go(briefing, self._players, self._purpose)
        elif pressed & keys.A and seat:
            place.is_ready = True
        elif pressed & keys.A and len(self._people()) < self._max_people:
            sound = cues.PICKUP
            steering = usual_steering(place.number, app.options)
            place.seat = new_seat(place.number, steering, app.options)
        elif seat and not place.is_ready and keys.sideways(pressed):
            sound = cues.MOVE
            seat.steering ^= POINT
            # The handheld's own steering is an option, which a guest should not change.
            app.options.pad_steering ^= 1 << place.number >> 1
        elif seat and not place.is_ready and keys.downwards(pressed) and self._has_teams:
            sound = cues.MOVE
            seat.team ^= 1
        else:
            sound = cues.REFUSE
        app.sound.play(sound)

    def _step_back(self, place: Place) -> None:
        """Only the handheld can close the page on people who have joined."""
        if place.is_ready:
            place.is_ready = False
        elif place.seat:
            place.seat = None
        elif not (place.number and self._people()):
            self.app.go(routes.setup)

    def _start(self) -> None:
        start(self.app, self._players, self._purpose, self._people())

    def _update(self) -> None:
        people = self._people()
        has_enough = len(people) >= _MIN_PEOPLE
        seats = people
        if has_enough and self._purpose == PARTY:
            seats = with_computers(people, self.app.options)
        by_number = {seat.number: seat for seat in seats}
        for place in self._places:
            vacancy = "Fire (A) to join" if self._plugged_in[place.number] else "No pad"
            if len(people) == self._max_people:
                vacancy = ""
            elif place.number in by_number:
                vacancy = "Computer, or join" if self._plugged_in[place.number] else "Computer"
            place.show(by_number.get(place.number), self._has_teams, vacancy)
            # CircuitPython 9.2 mixes no sound while it draws, so the places are drawn one by one.
            if self.ticks_shown:
                self.app.handheld.display.refresh()
        if has_enough and all(place.is_ready for place in self._places if place.seat):
            self._starts_at = self._starts_at or self.ticks_shown + _LAST_CALL_TICKS
        else:
            self._starts_at = 0
        self.show_hint(_advice(len(people), self._starts_at > 0))


def _advice(people: int, is_starting: bool) -> str:
    if is_starting:
        return "Here we go!"
    if people >= _MIN_PEOPLE:
        return "Fire again when ready"
    return "It takes two to play" if people else "SELECT: share handheld"
