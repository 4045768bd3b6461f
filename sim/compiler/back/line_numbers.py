"""Takes the line numbers out of a .mpy file, but for one in each function.

They take about a twelfth of the heap that code does. The one that stays tells which function it is.
"""

from io import BytesIO

from sim.compiler.back.mpy import as_number, read_names, read_number, skip_constant

_MORE = 0x80
# The flags that follow the length of a piece of code, and the one that says it has inner pieces.
_FLAG_BITS = 3
_HAS_INNER = 4
# An entry of a line table that takes two bytes can go on by so many lines.
_MAX_LINE_STEP = 0x7FF


def with_first_lines_only(mpy: bytes) -> bytes:
    stream = BytesIO(mpy)
    _, constants = read_names(stream)
    for _ in range(constants):
        skip_constant(stream)
    return mpy[: stream.tell()] + _shortened(stream)


def _shortened(stream: BytesIO) -> bytes:
    """Reads one piece of code and those inside it, and returns them with less of their tables."""
    length, flags = divmod(read_number(stream), 1 << _FLAG_BITS)
    code = _with_short_table(BytesIO(stream.read(length)))
    parts = [as_number(len(code) << _FLAG_BITS | flags), code]
    if flags & _HAS_INNER:
        count = read_number(stream)
        parts += [as_number(count), *(_shortened(stream) for _ in range(count))]
    return b"".join(parts)


def _with_short_table(code: BytesIO) -> bytes:
    """Code starts with its signature, two sizes, its own and its parameters' names, and a table."""
    signature = _read_group(code)
    parameters = signature[0] & 3
    for at, byte in enumerate(signature[1:]):
        # A bit of the count of positional parameters, and one of the count of keyword-only ones.
        parameters += ((byte & 4) << at) + ((byte >> 3 & 1) << at)
    sizes = _read_group(code)
    shared_locals = sum((byte & 1) << at for at, byte in enumerate(sizes))
    info = BytesIO(code.read(sum((byte >> 1 & 63) << 6 * at for at, byte in enumerate(sizes))))
    names = b"".join(_read_group(info) for _ in range(1 + parameters))
    short = names + _table_for(_first_line(info.read()))
    return signature + _sizes(len(short), shared_locals) + short + code.read()


def _read_group(stream: BytesIO) -> bytes:
    """Reads up to the first byte whose top bit is clear."""
    group = stream.read(1)
    while group[-1] & _MORE:
        group += stream.read(1)
    return group


def _sizes(info_bytes: int, shared_locals: int) -> bytes:
    byte = (info_bytes & 63) << 1 | shared_locals & 1
    info_bytes, shared_locals = info_bytes >> 6, shared_locals >> 1
    return (
        bytes([byte | _MORE]) + _sizes(info_bytes, shared_locals)
        if info_bytes or shared_locals
        else bytes([byte])
    )


def _first_line(table: bytes) -> int:
    """Each entry goes on by some bytes of code, and then by some lines."""
    line = 1
    entries = iter(table)
    for entry in entries:
        is_long = entry & _MORE
        if line > 1 and entry & (15 if is_long else 31):
            break
        line += (entry >> 4 & 7) << 8 | next(entries) if is_long else entry >> 5
    return line


def _table_for(line: int) -> bytes:
    whole, rest = divmod(line - 1, _MAX_LINE_STEP)
    steps = [_MAX_LINE_STEP] * whole + [rest] * bool(rest)
    return b"".join(bytes([_MORE | step >> 8 << 4, step & 0xFF]) for step in steps)
