"""Serves a folder to this machine alone."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from sim.errors import UserError

_LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Otherwise they would come from the system's own table, which on Windows may be wrong.
    extensions_map = {
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_: object) -> None:
        """A browser that leaves in the middle of a download is no news."""


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Gives the address. Port 0 is any that is free. Raises UserError if the port is taken."""
    try:
        server = _Server((_LOOPBACK, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise UserError(
            f"cannot serve on port {port}: {error.strerror}. Choose another with --port."
        ) from None
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()
