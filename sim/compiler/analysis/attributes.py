"""Which attributes can be renamed, which meet on one object, and which method each use means."""

from collections import defaultdict
from dataclasses import dataclass, field

from sim.compiler.analysis.classes import Class
from sim.compiler.analysis.facts import Facts
from sim.compiler.analysis.outside import has_builtin_attribute
from sim.compiler.analysis.values import (
    Atom,
    Builtin,
    Container,
    Foreign,
    Generator,
    Instance,
    Site,
)
from sim.compiler.symbols import is_special, source_name


@dataclass
class Meaning:
    """All that one use of an attribute may find."""

    # The classes whose member of that name it may be.
    owners: set[Class] = field(default_factory=set)
    # Whether it may reach such a member through an object, and through a class.
    through_object: bool = False
    through_class: bool = False
    # Whether it may be something that was stored, or that is not the program's.
    may_be_stored: bool = False
    may_be_foreign: bool = False


class Attributes:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        # The names that are stored on each class's objects, and on the class itself.
        self._stored: dict[Instance | Class, set[str]] = defaultdict(set)
        # Those that its objects are sure to have, which tells the size of their tables.
        self.fields: dict[Class, set[str]] = defaultdict(set)
        for site in facts.state.sites:
            if site.is_store:
                receivers = own_receivers(site)
                for receiver in receivers:
                    self._stored[receiver].add(site.name)
                    if isinstance(receiver, Instance) and (site.is_on_self or len(receivers) == 1):
                        self.fields[receiver.of].add(site.name)

    def meaning(self, site: Site) -> Meaning:
        found, name = Meaning(), site.name
        for receiver in site.receivers.values:
            if isinstance(receiver, Instance | Class):
                self._look_up(site, receiver, found)
            elif isinstance(receiver, Foreign):
                found.may_be_foreign |= name in self._facts.foreign_names
            elif isinstance(receiver, Builtin):
                found.may_be_foreign = True
            elif isinstance(receiver, Atom | Container | Generator):
                found.may_be_foreign |= has_builtin_attribute(receiver, name)
        if not (found.owners or found.may_be_stored):
            found.may_be_foreign |= any(isinstance(one, Foreign) for one in site.receivers.values)
        return found

    def _look_up(self, site: Site, receiver: Instance | Class, found: Meaning) -> None:
        name, of = site.name, class_of(receiver)
        searched = of.lineage if site.is_through_super else of.searched_for(name)
        if owners := [one for one in searched if name in one.members]:
            found.owners.update(owners)
            found.through_object |= isinstance(receiver, Instance)
            found.through_class |= isinstance(receiver, Class)
        holders = [receiver, *searched]
        found.may_be_stored |= any(name in self._stored.get(one, ()) for one in holders)
        found.may_be_foreign |= self.is_exposed(of)

    def is_exposed(self, of: Class) -> bool:
        """Whether code that the compiler cannot see may use any of its attributes."""
        state = self._facts.state
        is_reflected = of in state.instances and state.instances[of].is_reflected
        return bool(of.is_foreign or is_reflected or state.opened.intersection(of.lineage))

    def shapes(self) -> dict[Class, set[str]]:
        """For each class, the names that must stay apart: those it has, or may be found to lack."""
        shapes = {}
        asked: dict[Class, set[str]] = defaultdict(set)
        for site in self._facts.state.sites:
            if site.is_by_name or site.code in self._facts.guarded:
                for receiver in own_receivers(site):
                    asked[class_of(receiver)].add(site.name)
        for of in self._facts.classes.values():
            holders = [self._facts.state.instances.get(of, of), *of.lineage]
            shapes[of] = of.member_names.union(asked[of], *(self._stored[one] for one in holders))
        return shapes

    def kept_names(self, shapes: dict[Class, set[str]]) -> set[str]:
        """Those in the `shapes` that cannot be renamed."""
        names = set().union(*shapes.values())
        kept = set(filter(is_special, names))
        kept.update(*(shape for of, shape in shapes.items() if self.is_exposed(of)))
        kept.update(source_name(of.node.name) for of in shapes if of.node.name.startswith("."))
        for site in self._facts.state.sites:
            if site.name in names and site.name not in kept:
                is_probed = site.is_by_name or site.code in self._facts.guarded
                if is_probed or self.meaning(site).may_be_foreign:
                    kept.add(site.name)
        return kept


def own_receivers(site: Site) -> list[Instance | Class]:
    return [one for one in site.receivers.values if isinstance(one, Instance | Class)]


def class_of(receiver: Instance | Class) -> Class:
    return receiver.of if isinstance(receiver, Instance) else receiver
