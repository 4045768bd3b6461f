"""Random programs must print the same as source and when built, or be refused.

For a long run, set RICOCHET_RANDOM_PROGRAMS to the number of programs.
"""

import builtins
import os
from types import SimpleNamespace

from sim.compiler.driver import compile_program
from sim.compiler.program import Refusal
from tests.sim.compiler.programs import random_program

_PROGRAMS = int(os.environ.get("RICOCHET_RANDOM_PROGRAMS", "60"))
_MAX_LINES = 3000


class _TooLong(BaseException):
    pass


def printed_by(texts):
    """Runs modules, given by path, apart from this process's own."""
    lines, modules = [], {}

    def show(*values):
        lines.append(" ".join(map(str, values)))
        if len(lines) > _MAX_LINES:
            raise _TooLong

    def load(name, _globals=None, _locals=None, wanted=(), _level=0):
        if name == "sys":
            return SimpleNamespace(modules=modules)
        if name == "outside":
            return SimpleNamespace(call=lambda function, value: function(value))
        if name == "game":
            return SimpleNamespace(**{one: load(f"game.{one}") for one in wanted})
        module = modules.get(name)
        if not module:
            module = modules[name] = SimpleNamespace(__name__=name, __builtins__=own)
            exec(compile(texts[name.replace(".", "/") + ".py"], name, "exec"), vars(module))
        return module

    own = vars(builtins) | {"print": show, "__import__": load}
    entry = load("game.launch")
    if handle := entry.launch():
        show(handle(-2), entry.Handle(handle)(3), handle.inner(4))
    return lines


def compiled(texts):
    """The generator cannot tell which `set-up` directives will move nothing, so those go here."""
    sources = {path: text.encode() for path, text in texts.items()}
    while True:
        try:
            return compile_program(sources, ["game.launch"], firmware_names=["outside", "call"])
        except Refusal as refusal:
            if "moves nothing" not in str(refusal):
                raise
            path = str(refusal).partition(":")[0]
            sources[path] = sources[path].replace(b"# compiler: set-up", b"#")


def outcome(seed):
    texts = {f"game/{name}.py": text for name, text in random_program(seed).items()}
    try:
        expected = printed_by(texts)
    except (Exception, _TooLong):
        return "failed as source"
    try:
        built = compiled(texts)
    except Refusal:
        return "refused"
    assert printed_by(built.text) == expected, f"seed {seed}"
    return "same"


def test_random_programs_do_the_same_when_built():
    outcomes = [outcome(seed) for seed in range(_PROGRAMS)]
    print({kind: outcomes.count(kind) for kind in set(outcomes)})
    assert outcomes.count("same") > _PROGRAMS // 2
