"""Translates expressions: names become marks, constants and small functions are inlined."""

import ast
from typing import Any

from sim.build.bindings import BY_NAME
from sim.build.inlining import folded, inlined, literal
from sim.build.model import (
    BUILTIN,
    KEYWORD,
    PARAMETER,
    Global,
    LazyImport,
    Meaning,
    ModuleName,
    Number,
    is_outside,
    mark,
    marked,
)
from sim.build.scopes import Scope, Scopes, is_private, local_spelling
from sim.build.syntax import as_format_call, target_names, walrus_names

CONST = Global("from micropython import const")
_BY_NAME = {mark(BUILTIN, name) for name in BY_NAME}
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Expressions(ast.NodeTransformer):
    def __init__(self, scopes: Scopes) -> None:
        self.scopes = scopes
        self.words = scopes.module.words

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if isinstance(node.value, str) and node.value.isidentifier():
            self.words.strings.add(node.value)
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if isinstance(node.ctx, ast.Load):
            return self._value(node.id, self.scopes.find(node.id), node.lineno)
        return ast.Name(self.scopes.store(node.id, node.lineno), node.ctx)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        owner = self._meaning(node.value)
        if not isinstance(owner, ModuleName | LazyImport):
            node.attr = self.scopes.attribute(node.attr, node.lineno)
            node.value = self.visit(node.value)
            return node
        if not isinstance(node.ctx, ast.Load):
            raise self.scopes.refuse(node.lineno, f"only {owner.module} can assign its {node.attr}")
        if isinstance(owner, ModuleName):
            return self._value(node.attr, self._meaning(node), node.lineno)
        local = local_spelling(f"{ast.unparse(node.value)}__{node.attr}")
        owner.names_by_local[local] = node.attr
        return ast.Name(local, ast.Load())

    def visit_Call(self, node: ast.Call) -> Any:
        callee = self._meaning(node.func)
        if callee == CONST and len(node.args) == 1:
            return self.visit(node.args[0])
        self.generic_visit(node)
        is_own = isinstance(callee, Global) and not is_outside(callee.symbol)
        for keyword in node.keywords:
            if keyword.arg:
                (self.words.own_keywords if is_own else self.words.keywords).add(keyword.arg)
                keyword.arg = mark(KEYWORD, keyword.arg)
        match node:
            case ast.Call(ast.Name(function), [_, ast.Constant(str(name)), *_]):
                if function in _BY_NAME and is_private(name):
                    cause = f"the build renames {name}, so a string cannot name it"
                    raise self.scopes.refuse(node.lineno, cause)
        formula = callee.formula if isinstance(callee, Global) else None
        if not formula or node.keywords or self.scopes.in_class_body():
            return node
        if any(map(self.scopes.hides, marked(BUILTIN, formula.text))):
            return node
        return inlined(formula, node.args, lambda name: name not in self.scopes.unsteady) or node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        node.left, node.right = self.visit(node.left), self.visit(node.right)
        return folded(node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        node.operand = self.visit(node.operand)
        return folded(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
        return self.visit(as_format_call(node))

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        with self.scopes.inside(self.function_scope(node.args, list(walrus_names(node.body)), [])):
            node.body = self.visit(node.body)
        return node

    def _visit_comprehension(self, node: _Comprehension) -> ast.AST:
        first = node.generators[0]
        # The first iterable belongs to the scope around the comprehension.
        outermost = self.visit(first.iter)
        first.iter = ast.Constant(None)
        names = [name for loop in node.generators for name in target_names(loop.target)]
        scope = Scope({name: local_spelling(name) for name in names})
        scope.parameters = self._parameters_around()
        with self.scopes.inside(scope):
            self.generic_visit(node)
        first.iter = outermost
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension

    def function_scope(self, given: ast.arguments, bound: list[str], inner: list[str]) -> Scope:
        """Translates a function's parameters, and returns the scope of its body.

        The names of `inner` functions and classes are kept too, so they share the short ones.
        """
        given.defaults = [self.visit(default) for default in given.defaults]
        given.kw_defaults = [default and self.visit(default) for default in given.kw_defaults]
        given.args, given.posonlyargs = given.posonlyargs + given.args, []
        parameters = [*given.args, *given.kwonlyargs, *filter(None, (given.vararg, given.kwarg))]
        if given.kwarg:
            self.words.gathering.add(given.kwarg.arg)
        scope = Scope({name: local_spelling(name) for name in bound})
        scope.parameters = self._parameters_around()
        for name in [parameter.arg for parameter in parameters] + inner:
            scope.spellings[name] = mark(PARAMETER, f"{name} {scope.parameters}")
            scope.parameters += 1
            self.words.hiding.add(name)
        for parameter in parameters:
            parameter.arg, parameter.annotation = str(scope.spellings[parameter.arg]), None
        return scope

    def _parameters_around(self) -> int:
        return max((scope.parameters for scope in self.scopes.stack), default=0)

    def _meaning(self, node: ast.expr) -> str | LazyImport | Meaning | None:
        if isinstance(node, ast.Name):
            return self.scopes.find(node.id)
        if isinstance(node, ast.Attribute):
            owner = self._meaning(node.value)
            if isinstance(owner, ModuleName):
                return self.scopes.member(owner.module, node.attr, node.lineno)
        return None

    def _value(self, name: str, found: str | LazyImport | Meaning | None, line: int) -> ast.expr:
        if isinstance(found, Number):
            return literal(ast.literal_eval(found.text))
        return ast.Name(self.scopes.spell(name, found, line), ast.Load())
