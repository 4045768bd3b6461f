"""After the front end, each name in a tree is a symbol, which means one variable wherever it is.

So code can move to another function or module without any of its names changing their meaning.

    shop.till:total     a global of the module shop.till
    shop.till:          that module itself
    @struct:pack        a name from a module outside the program, and `@struct:` that module
    count$12            a parameter or a local
    .price              a member, in the body of its class
    len                 a builtin
"""

import builtins


def global_symbol(module: str, name: str) -> str:
    return f"{module}:{name}"


def outside_symbol(module: str, name: str = "") -> str:
    return f"@{module}:{name}"


def local_symbol(name: str, scope: int | str) -> str:
    return f"{name}${scope}"


def member_symbol(name: str) -> str:
    return f".{name}"


def is_global(symbol: str) -> bool:
    return ":" in symbol and symbol[0] != "@"


def is_outside(symbol: str) -> bool:
    return symbol.startswith("@")


def is_module(symbol: str) -> bool:
    return symbol.endswith(":")


def is_local(symbol: str) -> bool:
    return "$" in symbol


def is_member(symbol: str) -> bool:
    return symbol.startswith(".")


def is_builtin(symbol: str) -> bool:
    return symbol.isidentifier()


def is_builtin_error(symbol: str) -> bool:
    found = getattr(builtins, symbol, None)
    return isinstance(found, type) and issubclass(found, BaseException)


def module_of(symbol: str) -> str:
    return symbol.partition(":")[0].removeprefix("@")


def source_name(symbol: str) -> str:
    """The name as the source has it."""
    return symbol.rpartition(":")[2].partition("$")[0].removeprefix(".")


def is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")
