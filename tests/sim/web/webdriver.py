"""Drives a browser by WebDriver.

Playwright drives neither WebKitGTK nor Debian's Firefox, and gives every page the focus.
"""

import json
import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import takewhile
from urllib.request import ProxyHandler, Request, build_opener

from tests.sim.web.browsing import wait_until
from tests.sim.web.kit import PATIENCE_MS

KEYS = {"Enter": "\ue007", "Tab": "\ue004", "Escape": "\ue00c", "ArrowUp": "\ue013"}


class Browser:
    def __init__(self, address):
        self.address = address

    def send(self, command, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(f"{self.address}/{command}".rstrip("/"), data, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_MS / 1000) as answer:
            return json.load(answer)["value"]

    def goto(self, url):
        self.send("url", url=url)

    def evaluate(self, script):
        return self.send("execute/sync", script=f"return {script}", args=[])

    def press(self, key):
        strokes = [{"type": kind, "value": KEYS.get(key, key)} for kind in ("keyDown", "keyUp")]
        self.send("actions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def click(self, selector):
        (element,) = self.send("element", using="css selector", value=selector).values()
        self.send(f"element/{element}/click")

    @property
    def tab(self):
        return self.send("window", "GET")

    def switch_to(self, tab):
        self.send("window", handle=tab)

    def open(self, kind):
        """Opens a "tab" or a "window", and switches to it."""
        self.switch_to(self.send("window/new", type=kind)["handle"])

    def close_tab(self):
        self.send("window", "DELETE")


class Firefox(Browser):
    """Debian has no driver for Firefox, which takes the same commands by its own protocol."""

    _NAMES = {
        "session": "NewSession",
        "url": "Navigate",
        "execute/sync": "ExecuteScript",
        "actions": "PerformActions",
    }

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.send("session")

    def send(self, command, **body):
        data = json.dumps([0, 1, f"WebDriver:{self._NAMES[command]}", body]).encode()
        self._stream.write(b"%d:%b" % (len(data), data))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def _receive(self):
        length = b"".join(takewhile(bytes.isdigit, iter(lambda: self._stream.read(1), None)))
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(profile):
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')
    port_file = profile / "MarionetteActivePort"
    command = ["firefox-esr", "--headless", "--marionette", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: port_file.exists() and port_file.read_text())
            address = "127.0.0.1", int(port_file.read_text())
            with (
                socket.create_connection(address, PATIENCE_MS / 1000) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()


@contextmanager
def _x_display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


@contextmanager
def driven_by(program, capabilities):
    def is_listening():
        with suppress(OSError):
            return browser.send("status", "GET")

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    browser = Browser(f"http://127.0.0.1:{port}")
    with (
        _x_display() as display,
        subprocess.Popen([program, f"--port={port}"], env=os.environ | display) as driver,
    ):
        try:
            wait_until(is_listening)
            session = browser.send("session", capabilities={"alwaysMatch": capabilities})
            browser.address += f"/session/{session['sessionId']}"
            try:
                yield browser
            finally:
                browser.send("", "DELETE")
        finally:
            driver.terminate()
