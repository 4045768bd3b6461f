"""Which modules are in the heap. Those that are imported inside a function can be forgotten."""

import sys

# The build moves set-up code into modules that have a function of this name. See docs/build.md.
_HOOK = "before_forgetting"


class Loaded:
    def __init__(self) -> None:
        """The modules that are loaded now stay for good, but for those with set-up code."""
        self.hold()
        self._resident = self._for_pages = self._held

    def hold(self) -> None:
        """Keeps those that are loaded now. To forget one that is in use risks loading it twice."""
        self._held = [name for name in sys.modules if not hasattr(sys.modules[name], _HOOK)]

    def note_pages(self) -> None:
        """Those that are loaded now are what most pages need."""
        self.hold()
        self._for_pages = self._held

    def hold_pages(self) -> None:
        self._held = self._for_pages

    def release(self) -> None:
        self._held = self._resident

    def forget(self, set_up_too: bool) -> None:
        """All that are not held. What is still in use lives on, until it no longer is."""
        names = []
        for name in sys.modules:
            if name in self._held:
                continue
            is_set_up = hasattr(sys.modules[name], _HOOK)
            if is_set_up and not set_up_too:
                continue
            names.append(name)
            if is_set_up:
                getattr(sys.modules[name], _HOOK)()
            package, _, last = name.rpartition(".")
            if hasattr(sys.modules.get(package), last):
                # Not `delattr` alone, after which the board's collector would still see the module.
                setattr(sys.modules[package], last, None)
                delattr(sys.modules[package], last)
        for name in names:
            del sys.modules[name]
