"""What people join to play, and how it starts once they have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader.routes import level_list, main_menu
from game.modes.duel import ENDLESS, Duel
from game.modes.party import PartyPlan
from game.modes.seats import LEFT_END, RIGHT_END, SEATS, Seat
from game.rules.tank_specs import HUMAN, SKILL_NAMES
from game.screens.party import routes
from game.screens.play import Play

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


def start(app: App, players: Players, purpose: int, people: list[Seat]) -> None:
    players.seats = people
    options = app.options
    if purpose == CAMPAIGN:
        app.go(routes.campaign)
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


def start_maze(app: App, players: Players, drivers: list[str]) -> Screen | None:
    """Starts what settings.toml asks for. With no pad, all the humans obey the handheld."""
    if not players.count_pads():
        return Play(app, "duel", Duel(app.seed, drivers, ENDLESS), main_menu)
    # The humans take the first seats, and so the first pads.
    people = list(range(drivers.count(HUMAN)))
    computers = list(range(len(people), len(drivers)))
    seats = [Seat((people if driver == HUMAN else computers).pop(0), driver) for driver in drivers]
    for seat in seats:
        seat.steering = usual_steering(seat.number, app.options)
    app.go(routes.play_party, PartyPlan(app.seed, seats, ENDLESS))
    return None


def start_level(app: App, players: Players, path: str) -> None:
    """Starts the level that settings.toml asks for, for two."""
    players.seats = at_the_ends(app.options)
    for seat in players.seats if players.count_pads() else ():
        seat.steering = usual_steering(seat.number, app.options)
    app.open_mode(_level_file, path, app.seed)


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
    return sorted(seats, key=lambda seat: seat.number)


# compiler: chunk after play
def _level_file() -> Route[str, int]:
    from game.screens.levels.routes import play_file

    return play_file
