"""What the site's tests share."""

import json
import math
import os
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from sim.web.runtime.page import Page
from tests.screens.kit import into
from tests.screens.level_kit import text_with

LEVEL = text_with(("P", 2, 2), ("1", 16, 10), head="name: Open Field")
PUZZLE = text_with(("P", 2, 2), ("x", 16, 2), head="name: One Shot\npar: 1")
# A busy machine takes many times as long as a quiet one.
PATIENCE_MS = 120_000
SITE = "https://example.github.io/games/ricochet/"
INTO_EDITOR = [*into("Levels"), "A"]


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def content(file):
    """Of a download that the page's Python offers."""
    return b64decode(file["base64"])


def in_base64(data):
    return b64encode(data).decode()


def link_of(offer):
    return offer["link"].removeprefix(f"{SITE}#")


class Refused(Exception):
    pass


class Shelf(dict):
    """A browser's storage."""

    room = math.inf

    def read(self):
        return json.dumps(self)

    @property
    def used(self):
        return sum(map(len, self.values()))

    def write(self, name, text):
        fits = self.used - len(self.get(name, "")) + len(text) <= self.room
        if fits:
            self[name] = text
        return fits

    def remove(self, name):
        self.pop(name, None)


class Tab:
    """The page's Python, worked as its script would. Each tab has a data folder of its own."""

    def __init__(self, bundle, shelf, folder):
        self._folder = folder
        os.environ["RICOCHET_DATA"] = str(folder)
        self._page = Page(bundle, shelf)

    @property
    def game(self):
        os.environ["RICOCHET_DATA"] = str(self._folder)
        return self._page.game

    @property
    def machine(self):
        return self.game.playthrough.machine

    @property
    def state(self):
        return json.loads(self.game.state())

    @property
    def mode(self):
        return self.game.bar.mode

    def ask(self, request, *arguments):
        assert self.game
        reply = json.loads(self._page.ask(request, json.dumps(arguments)))
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["answer"]

    def give_up_save(self):
        assert self.game
        return self._page.give_up_save()

    def run(self, ticks, buttons=""):
        self.game.controls.touch(0, buttons)
        for _ in range(ticks):
            self.game.tick(8)

    def tap(self, *presses):
        for buttons in presses:
            self.run(1, buttons)
            self.run(8)

    def click(self, x, y):
        self.game.controls.screen.press(x, y)
        self.game.controls.screen.release()
        self.run(24)

    def drop(self, files):
        answer = self.ask("drop", {name: in_base64(data) for name, data in files.items()})
        self.run(2)
        return answer

    def offer(self, kind):
        return next((offer for offer in self.ask("offers", SITE) if offer["kind"] == kind), None)

    def levels(self):
        """All that Download all gives."""
        with ZipFile(BytesIO(content(self.ask("levels_zip", "")))) as archive:
            return {name.removeprefix("levels/"): archive.read(name) for name in archive.namelist()}
