"""Sentries and crates on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PIXEL
from game.rules.crate import FALLING, LANDED
from game.rules.sentry import SENTRY_HITS
from game.rules.weapons import ITEMS
from game.view.geometry import left_for, top_for
from game.view.stage import OFF_SCREEN

if TYPE_CHECKING:
    from game.rules.crate import Crate
    from game.rules.sentry import Sentry
    from game.view.figure import Sprite
    from game.view.painter import Painter, Part

_SENTRY_SIDE = 10
_CRATE_SIDE = 10
# How far the parachute rises above its crate.
_CANOPY = 6 * PIXEL


def show_sentry(painter: Painter, sprite: Sprite, sentry: Sentry) -> Part:
    shown_left = shown_top = shown_hits = OFF_SCREEN
    while sentry.in_play:
        left = left_for(sentry.x, _SENTRY_SIDE)
        top = top_for(sentry.y, _SENTRY_SIDE)
        hits = SENTRY_HITS - sentry.hits_left
        if left != shown_left or top != shown_top or hits != shown_hits:
            if hits != shown_hits:
                sprite.pose(hits)
            shown_left, shown_top, shown_hits = left, top, hits
            painter.place(sprite, left, top)
        yield
    painter.hide(sprite)
    while True:
        yield


def show_crate(painter: Painter, sprite: Sprite, crate: Crate) -> Part:
    while True:
        while crate.state != LANDED:
            yield
        sprite.pose(ITEMS.index(crate.item))
        painter.place(sprite, left_for(crate.x, _CRATE_SIDE), top_for(crate.y, _CRATE_SIDE))
        while crate.state == LANDED:
            yield
        painter.hide(sprite)


def show_parachute(painter: Painter, sprite: Sprite, crates: list[Crate]) -> Part:
    """Only one crate falls at a time, so they share it."""
    shown_top = OFF_SCREEN
    while True:
        left = top = OFF_SCREEN
        for crate in crates:
            if crate.state == FALLING:
                left = left_for(crate.x, _CRATE_SIDE)
                top = top_for(crate.y - _CANOPY, _CRATE_SIDE)
        if top != shown_top:
            shown_top = top
            painter.place(sprite, left, top)
        yield
