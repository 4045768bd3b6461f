"""Today's run. The day is that of UTC, so it is the same everywhere."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from sim.web.runtime.links import ArcadeLink


def today() -> date:
    return datetime.now(UTC).date()


def run_of_day(day: date) -> ArcadeLink:
    """The seed is the date as six digits, which can be entered on a handheld too."""
    return ArcadeLink(int(day.strftime("%y%m%d")))


def day_of(run: ArcadeLink) -> date | None:
    """Returns the day if it is today's run, or yesterday's, as a run may outlast midnight."""
    days = (today(), today() - timedelta(days=1))
    return next((day for day in days if run_of_day(day) == replace(run, score_to_beat=0)), None)
