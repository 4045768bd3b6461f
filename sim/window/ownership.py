"""One window has the data folder at a time. A new one asks for it, and the old one saves first."""

from contextlib import suppress

from filelock import FileLock, Timeout

from sim.errors import UserError
from sim.frontend import userdata

# The other window needs only a few frames to save, unless it is stuck.
_PATIENCE_SECONDS = 10


class Ownership:
    """The system frees a lock when its process ends, so a crash leaves nothing to clear up."""

    def __init__(self) -> None:
        folder = userdata.data_folder()
        self._owning = FileLock(folder / ".owner", timeout=_PATIENCE_SECONDS)
        # A window holds this while it waits for the other.
        self._asking = FileLock(folder / ".asking", timeout=_PATIENCE_SECONDS)

    def take(self) -> None:
        """Raises UserError if another window will not let go."""
        if self._owning.is_locked:
            return
        # A folder that cannot be written needs no owner, and the first save reports it.
        with suppress(OSError):
            try:
                with self._asking:
                    self._owning.acquire()
            except Timeout:
                raise UserError(
                    "another Ricochet window has the save, and does not answer. Close it first."
                ) from None
            userdata.remove_drafts()

    def is_asked_for(self) -> bool:
        if not self._owning.is_locked:
            return False
        try:
            with self._asking.acquire(blocking=False):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    def release(self) -> None:
        self._owning.release()
