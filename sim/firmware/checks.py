"""The firmware's argument checks, which desktop Python would let pass."""

_INT16_MIN, _INT16_MAX = -(1 << 15), (1 << 15) - 1
_NUMBERS = (int, float)


def integer(value: object, name: str) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    return value


def within(
    value: object, low: int, high: int, name: str, error: type[Exception] = ValueError
) -> int:
    number = integer(value, name)
    if not low <= number <= high:
        raise error(f"{name} must be {low}-{high}")
    return number


def coordinate(value: object, name: str) -> int:
    """Checks a position on the screen. Where the firmware would wrap it silently, this raises."""
    if type(value) is int and _INT16_MIN <= value <= _INT16_MAX:
        return value
    return within(value, _INT16_MIN, _INT16_MAX, name)


def real(value: object, low: float, high: float, name: str) -> float:
    if not isinstance(value, _NUMBERS):
        raise TypeError(f"{name} must be of type float, not {type(value).__name__}")
    if not low <= value <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return float(value)


def no_slice(index: object) -> None:
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")


def size(value: object, name: str) -> int:
    return within(value, 1, _INT16_MAX, name)


def flag(value: object, name: str) -> bool:
    return bool(value)


def cell(index: object, width: int, height: int) -> tuple[int, int]:
    """Returns the column and row that a flat index or a pair stands for."""
    no_slice(index)
    if isinstance(index, tuple | list):
        x, y = index
        return within(x, 0, width - 1, "x", IndexError), within(y, 0, height - 1, "y", IndexError)
    y, x = divmod(within(index, 0, width * height - 1, "index", IndexError), width)
    return x, y
