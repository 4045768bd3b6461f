"""Makes a function of each method whose every use is a call that can reach no other.

The firmware looks for a method in the object's table first, and a miss there tries every slot.
A constructor is then given a blank object, and returns it. A method that nothing uses is dropped.
"""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

from sim.compiler.analysis.attributes import Attributes
from sim.compiler.analysis.classes import CONSTRUCTOR, Class
from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.usage import Usage
from sim.compiler.analysis.values import Site
from sim.compiler.program import Program, Statement
from sim.compiler.symbols import is_special, source_name
from sim.compiler.trees import (
    LOAD,
    assign,
    at,
    call,
    header,
    is_literal,
    load,
    name_of,
    walk,
    walk_scope,
)


@dataclass(eq=False)
class _Method:
    owner: Class
    node: ast.FunctionDef
    statement: Statement
    # Its calls through an object, through a class, and for a constructor, of a class.
    on_objects: list[ast.Call] = field(default_factory=list)
    on_classes: list[ast.Call] = field(default_factory=list)
    constructions: list[tuple[Class, ast.Call]] = field(default_factory=list)
    must_stay: bool = False

    def note_user(self, user: Statement) -> None:
        home = self.statement.chunk
        self.must_stay |= user.chunk is not home and home not in user.chunk.sees


def run(program: Program, facts: Facts) -> None:
    usage, attributes = facts.usage(), Attributes(facts)
    methods = {
        (owner, name): _Method(owner, node, usage.definitions[owner.node.name])
        for owner in facts.classes.values()
        if owner.node.name in usage.definitions and not attributes.is_exposed(owner)
        for name in owner.members
        if (node := owner.method(name)) and _can_leave(node, owner, usage)
    }
    _find_calls(methods, usage, attributes, facts)
    _find_constructions(methods, usage, attributes, facts)
    leaving = {key: method for key, method in methods.items() if not method.must_stay}
    for (owner, name), method in leaving.items():
        owner.node.body.remove(method.node)
        del owner.members[name]
    functions: dict[Statement, list[Statement]] = defaultdict(list)
    for (_, name), method in leaving.items():
        if method.on_objects or method.on_classes or method.constructions:
            _make_function(method, name)
            old = method.statement
            functions[old].append(Statement(method.node, old.module, old.chunk))
    program.statements = [new for old in program.statements for new in [*functions[old], old]]


def _can_leave(method: ast.FunctionDef, owner: Class, usage: Usage) -> bool:
    name = source_name(method.name)
    if is_special(name) and name != CONSTRUCTOR:
        return False
    if not all(is_literal(one) or name_of(one) in usage.definitions for one in header(method)):
        return False
    if any(name_of(node) == method.name for node in walk_scope(owner.node.body)):
        return False
    if any(name_of(node) == "super" for node in walk(method)):
        return False
    if name != CONSTRUCTOR:
        return True
    own = walk_scope(method.body)
    gives = (node for node in own if type(node) in (ast.Return, ast.Yield, ast.YieldFrom))
    return usage.keeps_self(method) and all(
        type(node) is ast.Return and not node.value for node in gives
    )


def _find_calls(
    methods: dict[tuple[Class, str], _Method], usage: Usage, attributes: Attributes, facts: Facts
) -> None:
    names = {name for _, name in methods}
    calls: dict[Site, tuple[Statement, ast.Call]] = {}
    unused_results = set()
    for statement, nodes in usage.nodes.items():
        for node in nodes:
            if type(node) is ast.Attribute and node.attr in names and node in usage.calls:
                calls[facts.findings.sites[node]] = statement, usage.calls[node]
            elif type(node) is ast.Expr:
                unused_results.add(node.value)
    for site in (site for site in facts.state.sites if site.name in names):
        meaning = attributes.meaning(site)
        is_sure = (
            site in calls
            and len(meaning.owners) == 1
            and meaning.through_object != meaning.through_class
            and not (meaning.may_be_stored or meaning.may_be_foreign or site.is_through_super)
        )
        for method in filter(None, (methods.get((owner, site.name)) for owner in meaning.owners)):
            if not is_sure:
                method.must_stay = True
                continue
            user, node = calls[site]
            assert isinstance(node.func, ast.Attribute)
            method.note_user(user)
            method.must_stay |= site.name == CONSTRUCTOR and node not in unused_results
            if meaning.through_class:
                method.must_stay |= name_of(node.func.value) not in usage.definitions
            # The receiver may be None, or lack the method.
            method.must_stay |= site.code in facts.guarded
            (method.on_classes if meaning.through_class else method.on_objects).append(node)


def _find_constructions(
    methods: dict[tuple[Class, str], _Method], usage: Usage, attributes: Attributes, facts: Facts
) -> None:
    for made in facts.classes.values():
        symbol = made.node.name
        is_sure = (
            symbol in usage.definitions
            and made.is_linear
            and made not in facts.state.called_indirectly
            and not attributes.is_exposed(made)
        )
        for owner in made.searched_for(CONSTRUCTOR):
            if method := methods.get((owner, CONSTRUCTOR)):
                method.must_stay |= not is_sure
                for user, node in usage.reads[symbol]:
                    if node in usage.calls:
                        method.note_user(user)
                        method.constructions.append((made, usage.calls[node]))


def _make_function(method: _Method, name: str) -> None:
    node = method.node
    node.name = f"{method.owner.node.name}.{name}"
    for found in method.on_objects:
        assert isinstance(found.func, ast.Attribute)
        found.args.insert(0, found.func.value)
    if method.constructions:
        _return_self(node)
        classes = {made for made, _ in method.constructions}
        if len(classes) == 1 and not (method.on_objects or method.on_classes):
            node.body.insert(0, assign(node, node.args.args[0].arg, _blank(*classes)))
            _drop_first_parameter(node.args)
        else:
            for made, found in method.constructions:
                found.args.insert(0, _blank(made))
    for found in method.on_objects + method.on_classes + [one for _, one in method.constructions]:
        found.func = load(node.name)


def _drop_first_parameter(wanted: ast.arguments) -> None:
    del wanted.args[0]
    del wanted.defaults[: max(0, len(wanted.defaults) - len(wanted.args))]


def _return_self(constructor: ast.FunctionDef) -> None:
    if not constructor.body or not isinstance(constructor.body[-1], ast.Return):
        constructor.body.append(at(constructor, ast.Return(None)))
    for node in walk_scope(constructor.body):
        if isinstance(node, ast.Return):
            node.value = load(constructor.args.args[0].arg)


def _blank(made: Class) -> ast.expr:
    """An object for which no constructor has run."""
    if any(CONSTRUCTOR in one.members for one in made.lineage):
        return call(ast.Attribute(load("object"), "__new__", LOAD), load(made.node.name))
    return call(load(made.node.name))
