"""A seeded generator of small programs, each of several modules, that print as they go.

Names are drawn from short lists, so that unrelated classes and functions share them.
"""

import random

_FIELDS = ("size", "count", "x", "weight", "_own")
_METHODS = ("step", "add", "pop", "grow", "_work", "read")
# Each @ is an object with `__call__`, which the program calls itself or hands to a builtin.
_CALLS_OF_AN_OBJECT = ("@({})", "sum(map(@, [1, {}]))", "max([2, {}], key=@)", "hand(@, {})")
_HELPERS = """\
import outside
log = []
def note(value):
    log.append(value)
    print("note", value)
    return value
def twice(function):
    def wrapper(*arguments, **options):
        return function(*arguments, **options) * 2
    return wrapper
def hand(function, value):
    return outside.call(function, value)
class Trouble(ValueError):
    def __init__(self, amount):
        super().__init__("trouble")
        self.amount = amount
class Quiet:
    def __enter__(self):
        return 3
    def __exit__(self, kind, error, trace):
        print("left", kind is None)
        return True
"""
_EXPORTED_CLASS = """\
class Handle:
    def __init__(self, inner):
        self.inner = inner
    def __call__(self, value):
        return self.inner(value) + 1
"""


def indented(lines):
    return [f"    {line}" for line in lines]


class _Writer:
    def __init__(self, seed):
        self.draw = random.Random(seed)
        # Careless programs catch their own mistakes, such as a missing attribute.
        self.is_careless = self.draw.random() < 0.25
        self.has_loud_modules = self.draw.random() < 0.2
        # In these, every object can be called, and the entry exports such a class.
        self.has_callables = self.draw.random() < 0.3
        self.serial = 0
        # By module: the kind and the name of each thing that it offers.
        self.offers = {}

    def chance(self, share):
        return self.draw.random() < share

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def known(self, kind):
        return [name for found, name in self.visible if found == kind]

    def pick(self, kind, otherwise):
        return self.draw.choice(self.known(kind) or [otherwise])

    def number(self, depth):
        """An expression that gives an integer."""
        leaves = [*self.numbers, *self.numbers, "1", "-2", "7", self.pick("constant", "3")]
        if self.objects:
            leaves += [f"{self.draw.choice(self.objects)}.{self.draw.choice(self.fields)}"] * 3
        if depth <= 0:
            return self.draw.choice(leaves)
        forms = [
            "({} + {})",
            "({} - {})",
            "({} * {} % 97)",
            "({} or {})",
            "({} and {})",
            "note({})",
        ]
        forms += ["({} if {} else {})", "int({} < {} < {})", "max({}, {})", "(-{})", "len(log)"]
        forms += ["({} // ({} % 3))", "[{}, {}][{} % 3]", "(lambda k: k + {})({})", "{}", "{}"]
        forms += ["sum([k * {} for k in range(2)])", self.pick("table", "(1, 2)") + "[{} % 2]"]
        calls = ["{}({{}}, {{}})", "{}({{}})", "{}(b={{}}, a={{}})", "{}(*({{}}, {{}}))"]
        for _ in range(7 * bool(self.known("function"))):
            forms.append(self.draw.choice(calls).format(self.pick("function", "")))
        if self.known("generator"):
            forms += [f"sum({self.pick('generator', '')}({{}}))"]
        if self.methods and (self.objects or self.known("class")):
            thing, method = self.thing().replace("{", "{{"), self.draw.choice(self.methods)
            thing = thing.replace("}", "}}")
            if self.has_callables and self.methods is self.all_methods:
                forms += [form.replace("@", thing) for form in _CALLS_OF_AN_OBJECT]
            forms += [f"{thing}.{method}({{}})"] * 6 + [f"{thing}.{method}(b={{}})"]
            if self.chance(0.15):
                forms += [f"getattr({thing}, '{method}')({{}})", f"(0 or {thing}.{method})({{}})"]
        form = self.draw.choice(forms)
        return form.format(*(self.number(depth - 1) for _ in range(form.count("{}"))))

    def thing(self):
        """An expression that gives an object of one of the classes."""
        if self.objects and (self.chance(0.6) or not self.known("class")):
            return self.draw.choice(self.objects)
        one, other = (f"{self.pick('class', '')}({self.number(0)})" for _ in range(2))
        forms = [one] * 12 + [f"[{one}, {other}][{self.number(0)} % 2]", f"{{1: {one}}}.get(1)"]
        forms += [f"next(iter(({one}, {other})))", f"({self.pick('class', '')} or 0)(2)"]
        forms += [
            f"list(map(lambda it: it, [{one}]))[0]",
            f"[it for _, it in zip('a', [{one}])][0]",
        ]
        return self.draw.choice(forms + self.known("object") * 3)

    def reflection(self):
        one, other, field = self.thing(), self.thing(), self.draw.choice(self.fields)
        return self.draw.choice(
            [
                f"print(type({one}) is type({other}), type({other}).__name__)",
                f"print(sorted({one}.__dict__.items()))",
                f"print(isinstance({one}, {self.pick('class', 'int')}), {one}.__class__.__name__)",
                f"print(hasattr({one}, '{field}'), hasattr({other}, 'extra'))",
                f"print(getattr({one}, '{field[:1]}' + '{field[1:]}', 5))",
                f"setattr({one}, '{field}', 4)",
                f"{one}.extra = 9",
            ]
        )

    def block(self, nesting, in_loop=False):
        objects = list(self.objects)
        lines = [
            line
            for _ in range(self.draw.randint(1, 3))
            for line in self.statement(nesting, in_loop)
        ]
        self.objects = objects
        return lines

    def statement(self, nesting, in_loop):
        value, local = self.number(self.draw.randint(0, 2)), self.draw.choice(self.numbers)
        has_things = self.objects or self.known("class")
        kind = self.draw.choice("aaapprrootfilwcgsmye"[: 20 if nesting else 10])
        if kind == "p":
            return [f"print({value})" if self.chance(0.8) else f"print(f'<{{{local}:3}}>')"]
        if kind == "r":
            return [self.draw.choice([f"return {value}", *["break", "continue"] * in_loop, value])]
        if kind == "o" and has_things:
            line = f"{(name := self.fresh('it'))} = {self.thing()}"
            self.objects.append(name)
            return [line]
        if kind == "t" and self.objects:
            target = f"{self.draw.choice(self.objects)}.{self.draw.choice(self.fields)}"
            return [f"{target} {self.draw.choice(['=', '+='])} {value}"]
        if kind == "f" and has_things and self.chance(0.3):
            return [self.reflection()]
        if kind in "il":
            loop = kind == "l"
            head = f"for _ in range({value} % 3):" if loop else f"if {local} % 2 and {value}:"
            lines = [head, *indented(self.block(nesting - 1, in_loop or loop))]
            tail = ["else:", *indented(self.block(nesting - 1, in_loop))]
            return lines + tail * self.chance(0.3)
        if kind == "w":
            return [f"if {value} % 5 == 0:", f"    raise Trouble({local})"]
        if kind == "c":
            caught = "Exception" if self.is_careless else "(Trouble, ZeroDivisionError, IndexError)"
            body = self.block(nesting - 1)
            if self.is_careless and has_things:
                absent = self.draw.choice(["extra", "step(1, 2, 3)", "grow(1)", "weight"])
                body.append(f"print(({self.thing()} if {local} % 2 else None).{absent})")
            lines = ["try:", *indented(body), f"except {caught} as error:"]
            lines.append("    print(type(error).__name__)")
            return lines + ["finally:", "    print('finally')"] * self.chance(0.3)
        if kind == "g" and self.counter:
            return [f"{self.counter} += {value}", f"print({self.counter})"]
        if kind == "s":
            name = self.fresh("inner")
            change = [f"nonlocal {local}", f"{local} += 1"] * self.chance(0.5)
            inner = indented([*change, f"return k + {self.number(1)}"])
            return [f"def {name}(k):", *inner, f"{local} = {local} + {name}({value})"]
        if kind == "m" and self.is_careless:
            return [f"with Quiet() as {local}:", *indented(self.block(nesting - 1))]
        if kind == "y":
            return [f"a, b = b, {value}"]
        return [f"{local} {self.draw.choice(['=', '+=', '-='])} {value}"]

    def function(self, head, objects=(), ending="return {}"):
        self.numbers, self.objects = ["a", "b"], list(objects)
        if self.chance(0.4):
            return [head, f"    {ending.format(self.number(2))}"]
        body = [f"global {self.counter}"] * bool(self.counter) + self.block(2)
        return [head, *indented([*body, ending.format(self.number(1))])]

    def own_class(self):
        name = self.fresh("Kind")
        base = self.pick("class", "") if self.chance(0.5) else ""
        lines = []
        if not base or self.chance(0.5):
            start = self.draw.choice(["super().__init__(a)", f"{base}.__init__(self, b + 1)"])
            stores = [f"self.{field} = a + {n}" for n, field in enumerate(self.stored)]
            stores = [start, *stores[:1]] if base else stores
            lines += ["def __init__(self, a, b=2):", *indented(stores)]
        self.fields = list(self.stored)
        if not base and self.computed:
            field, inner = self.computed, self.stored[0]
            lines += ["@property", f"def {field}(self):", f"    self.{inner} += 1"]
            lines += [f"    return self.{inner}", f"@{field}.setter", f"def {field}(self, a):"]
            lines += [f"    self.{inner} = note(a)"]
        self.fields += [self.computed] * bool(self.computed)
        # A method calls only those before it in the list, so no call leads back to itself.
        for place, method in enumerate(self.all_methods):
            self.methods = self.all_methods[:place]
            if not base or self.chance(0.3):
                ending = f"return super().{method}(a) + {{}}" if base else "return {}"
                lines += ["@twice"] * (not base and self.chance(0.05))
                lines += self.function(f"def {method}(self, a=1, b=3):", ["self"], ending)
        if self.has_callables and (not base or self.chance(0.3)):
            self.methods = self.all_methods[:]
            lines += self.function("def __call__(self, a, b=4):", ["self"])
        self.methods = self.all_methods
        self.visible.append(("class", name))
        return [
            f"class {name}({base}):" if base else f"class {name}:",
            *indented(lines or ["pass"]),
        ]

    def definition(self):
        kind = self.draw.choice(
            ["constant", "table", "object", "generator", *["class", "function", "function"] * 2]
        )
        if (
            kind == "class"
            and not self.known("function") + self.known("generator")
            or kind == "class"
            and self.chance(0.5)
        ):
            # Its methods may run for any object, so they call no function that takes one.
            outer, self.visible = (
                self.visible,
                [one for one in self.visible if one[0] not in ("function", "generator")],
            )
            lines = self.own_class()
            self.visible = [*outer, self.visible[-1]]
            return lines
        name = self.fresh("_" * self.chance(0.3) + kind[0])
        if kind == "constant":
            lines = [f"{name} = {self.pick('constant', '5')} * {self.draw.randint(-3, 3)} + 1"]
        elif kind == "table":
            lines = [
                f"{name} = " + self.draw.choice(["(4, -5)", "[6, 8]", "b'ab'", "{0: 1, 1: 2}"])
            ]
        elif kind == "object" and self.known("class"):
            lines = [f"{name} = {self.pick('class', '')}(3)"]
        elif kind == "generator":
            lines = self.function(f"def {name}(a, b=2):", ending="yield {}")
        else:
            kind = "function"
            lines = self.function(f"def {name}(a, b={self.pick('constant', '4')}):")
        self.visible.append((kind, name))
        return lines

    def module(self, name):
        self.visible = []
        lines = ["from game.helpers import Quiet, Trouble, hand, log, note, twice"]
        for other, offers in self.offers.items():
            if self.chance(0.35):
                lines.append(f"from game import {other}")
                self.visible += [(kind, f"{other}.{thing}") for kind, thing in offers]
            elif self.chance(0.5):
                lines += [f"from game.{other} import {thing}" for _, thing in offers]
                self.visible += offers
        imported = len(self.visible)
        self.counter = self.fresh("total") if self.chance(0.2) else ""
        lines += [f"{self.counter} = 0"] * bool(self.counter)
        lines += ["# compiler: set-up parts", ""] * self.chance(0.6)
        lines += [f"print('loading {name}')"] * (self.has_loud_modules and self.chance(0.5))
        for _ in range(self.draw.randint(2, 6)):
            lines += self.definition()
        self.offers[name] = self.visible[imported:]
        return lines + self.function("def run(a, b):")

    def program(self):
        self.stored = self.draw.sample(_FIELDS, 3)
        self.computed = self.stored.pop() if self.chance(0.3) else ""
        self.fields = list(self.stored)
        self.methods = self.all_methods = self.draw.sample(_METHODS, self.draw.randint(1, 3))
        names = [f"part{number}" for number in range(self.draw.randint(2, 5))]
        modules = {name: self.module(name) for name in names}
        exports = ["launch", *["Handle"] * self.has_callables]
        launch = ["from game.helpers import Trouble", f"__all__ = {exports}"]
        launch += _EXPORTED_CLASS.splitlines() * self.has_callables
        self.draw.shuffle(names)
        for name in names:
            if self.chance(0.3):
                launch += [f"from game import {name}", f"def _{name}(a):"]
            else:
                launch += ["# compiler: chunk"] * self.chance(0.3)
                launch += [f"def _{name}(a):", f"    from game import {name}"]
            launch.append(f"    return {name}.run(a, 2)")
        launch += ["def launch():", "    for a in range(4):"]
        for name in names:
            launch += indented(indented(["try:", f"    print(_{name}(a))"]))
            handler = ["except (Trouble, ZeroDivisionError, IndexError) as error:"]
            launch += indented(indented([*handler, "    print(type(error).__name__)"]))
        launch += ["    return Handle(Handle(abs))"] * self.has_callables
        texts = {name: "\n".join(lines) + "\n" for name, lines in modules.items()}
        return texts | {"launch": "\n".join(launch) + "\n", "helpers": _HELPERS}


def random_program(seed):
    """The text of each module of the package `game`, by its last name.

    Call `launch.launch()`, and then what that returns, if anything, with a number. The module
    `outside` must have a function `call(function, value)`.
    """
    return _Writer(seed).program()
