"""What people join to play, and how it starts once they have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader.routes import level_list
from game.modes.party import PartyPlan
from game.modes.seats import LEFT_END, RIGHT_END, SEATS, Seat
from game.rules.tank_specs import SKILL_NAMES
from game.screens.page import link, notice
from game.screens.party import routes
from game.ui.menu import Row

if TYPE_CHECKING:
    from game.app import App
    from game.save.options import Options
    from game.screens.party.players import Players
    from game.screens.screen import Route, Screen

# These are the purposes for which people join.
PARTY = 0
CAMPAIGN = 1
LEVELS = 2
PURPOSE_NAMES = ("Party", "Campaign for two", "Levels for two")

_BRIEFING = (
    "        Drive  Fire\nBlue    Pad    SELECT\nRed     B      A\n"
    "\nYour tank spins until\nyou drive. Time it!"
)


def start(app: App, players: Players, purpose: int, people: list[Seat]) -> None:
    players.seats = people
    players.waits_for_calm = False
    options = app.options
    if purpose == CAMPAIGN:
        app.open_mode(_campaign)
    elif purpose == LEVELS:
        app.go(level_list)
    else:
        plan = PartyPlan(
            app.rng.new_seed(),
            with_computers(people, options),
            options.goal,
            crates=options.crates > 0,
            sentries=options.party_sentries > 0,
            own_shells_kill=options.own_shells_kill > 0,
        )
        app.go(routes.play_party, plan)


def briefing(app: App, players: Players, purpose: int) -> Screen:
    """Returns the page for two who share the handheld."""
    # Both use the handheld, so no time is spent on reading the pads.
    players.socket.close()
    go = Row("Go!", lambda: start(app, players, purpose, at_the_ends(app.options)))
    return notice(app, "partybriefing", "Party", _BRIEFING, [go, link(app, "Back", routes.setup)])


def at_the_ends(options: Options) -> list[Seat]:
    """Returns the seats of two who share the handheld."""
    return [new_seat(0, LEFT_END, options), new_seat(1, RIGHT_END, options)]


def usual_steering(number: int, options: Options) -> int:
    return options.pad_steering >> number - 1 & 1 if number else options.steering


def new_seat(number: int, steering: int, options: Options) -> Seat:
    seat = Seat(number, steering=steering)
    if options.teams:
        seat.team = number % 2
    return seat


def with_computers(people: list[Seat], options: Options) -> list[Seat]:
    """Adds computer tanks, each to the smaller team. A team that has nobody always gets one."""
    seats = list(people)
    for number in range(SEATS):
        teams = [seat.team for seat in seats]
        is_wanted = len(seats) - len(people) < options.party_rivals or len(set(teams)) == 1
        if is_wanted and number not in [seat.number for seat in seats]:
            seat = Seat(number, SKILL_NAMES[options.skill])
            if options.teams:
                seat.team = int(teams.count(1) < teams.count(0))
            seats.append(seat)
    if len({seat.team for seat in seats}) == 1:
        # Four people have all chosen one side, so the last is sent back.
        seats[-1].team ^= 1
    return sorted(seats, key=lambda seat: seat.number)


# compiler: chunk after play
def _campaign() -> Route[()]:
    from game.screens.campaign.routes import mission_map

    return mission_map
