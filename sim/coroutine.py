"""Steps through a function that never returns, such as a game's main loop."""

import ctypes
import threading
from collections.abc import Callable

_CLOSING_SECONDS = 2.0


class Stop(BaseException):
    """Unwinds the function when its coroutine is closed."""


class Stuck(BaseException):
    """Raised inside a function that has kept its turn for too long."""


class Coroutine:
    """The function has a thread, but only it or its caller runs at any moment."""

    def __init__(self, function: Callable[[], None]) -> None:
        self.finished = False
        self.closing = False
        self._function = function
        self._error: BaseException | None = None
        self._thread = threading.Thread(target=self._main, daemon=True)
        self._its_turn = threading.Semaphore(0)
        self._callers_turn = threading.Semaphore(0)

    def resume(self, patience: float | None = None) -> None:
        """Lets the function run until it pauses, and raises what it raised."""
        if self.finished:
            return
        if self._thread.ident is None:
            self._thread.start()
        else:
            self._its_turn.release()
        while not self._callers_turn.acquire(timeout=patience):
            self._interrupt(Stuck)
        if self._error:
            error, self._error = self._error, None
            raise error

    def pause(self) -> None:
        """Called by the function, to give its caller the turn."""
        if not self.closing:
            self._callers_turn.release()
            self._its_turn.acquire()
        if self.closing:
            raise Stop

    def close(self) -> None:
        self.closing = True
        if self._thread.is_alive():
            self._its_turn.release()
            self._thread.join(_CLOSING_SECONDS)
        if self._thread.is_alive():
            self._interrupt(Stop)
        self.finished = True

    def _main(self) -> None:
        try:
            self._function()
        except Stop:
            pass
        except BaseException as error:
            self._error = error
        self.finished = True
        self._callers_turn.release()

    def _interrupt(self, exception: type[BaseException]) -> None:
        # The only way into a loop that calls nothing of ours.
        thread = ctypes.c_ulong(self._thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(exception))
