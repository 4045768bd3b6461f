"""Steps through a function that never returns, such as a game's main loop."""

import threading
from collections.abc import Awaitable, Callable
from queue import Empty, SimpleQueue
from typing import Any

from sim.firmware.dialect import compiled

_CLOSING_SECONDS = 2.0

# A program is `async` for the sake of `Threadless`. On a thread, none of its awaits ever waits.
Program = Callable[[], Awaitable[None]]


class Stop(BaseException):
    """Unwinds the function when its coroutine is closed."""


class Stuck(BaseException):
    """Raised inside a function that has kept its turn for too long."""

    def __str__(self) -> str:
        return "the program has run for too long without sleeping"


class Coroutine:
    """The function has a thread, but only it or its caller runs at any moment."""

    def __init__(self, function: Program) -> None:
        self.finished = False
        self.closing = False
        self._function = function
        self._error: BaseException | None = None
        self._thread = threading.Thread(target=self._main, daemon=True)
        # Queues serve as signals, since threading's semaphores are written in Python and are slow.
        self._its_turn: SimpleQueue[None] = SimpleQueue()
        self._callers_turn: SimpleQueue[None] = SimpleQueue()

    def resume(self, timeout: float | None = None) -> None:
        """Lets the function run until it pauses, and raises what it raised."""
        if self.finished:
            return
        if self._thread.ident is None:
            self._thread.start()
        else:
            self._its_turn.put(None)
        while True:
            try:
                self._callers_turn.get(timeout=timeout)
                break
            except Empty:
                self._interrupt(Stuck)
        if self._error:
            error, self._error = self._error, None
            raise error

    def pause(self) -> None:
        """The function calls this to give its caller the turn."""
        if not self.closing:
            self._callers_turn.put(None)
            self._its_turn.get()
        if self.closing:
            raise Stop

    async def settle(self) -> None:
        """Does nothing, since only `Threadless` ever has to put off a pause."""

    async def execute(self, source: bytes, origin: str, names: dict[str, Any]) -> None:
        """The function calls this to run a program that may pause."""
        exec(compiled(source, origin), names)

    def close(self) -> None:
        self.closing = True
        if self._thread.is_alive():
            self._its_turn.put(None)
            self._thread.join(_CLOSING_SECONDS)
        if self._thread.is_alive():
            self._interrupt(Stop)
        self.finished = True

    def _main(self) -> None:
        try:
            next(self._function().__await__(), None)
        except Stop:
            pass
        except BaseException as error:
            self._error = error
        self.finished = True
        self._callers_turn.put(None)

    def _interrupt(self, exception: type[BaseException]) -> None:
        # The import is here because it would slow a browser's start.
        import ctypes

        # An asynchronous exception is the only way to stop a loop that calls nothing of ours.
        thread = ctypes.c_ulong(self._thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(exception))
