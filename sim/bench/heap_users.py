"""Says which of the game's modules and functions take the heap in a scene."""

from collections import Counter

from sim.bench import drives
from sim.bench.frames import paused_modules
from sim.bench.recorder import Scene

_SHOWN = 8


def heap_users(scene: Scene) -> list[str]:
    """A function includes those merged into it."""
    output = drives.compiled(scene.changes)
    loaded = paused_modules(scene)
    definitions = [found for name in loaded for found in output.definitions.get(name, ())]
    modules: Counter[str] = Counter()
    for found in definitions:
        modules[found.path] += found.heap_bytes
    largest = sorted(definitions, key=lambda found: -found.heap_bytes)[:_SHOWN]
    by_module = (f"{path} {size:,}" for path, size in modules.most_common(_SHOWN))
    by_name = (f"{found.name} {found.heap_bytes:,}" for found in largest)
    return [
        f"code takes {modules.total():,} bytes, most in the modules {', '.join(by_module)}",
        f"the largest functions and classes are {', '.join(by_name)}",
    ]
