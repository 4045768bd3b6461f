"""A CircuitPython build, read from its ELF file."""

import struct
from bisect import bisect
from dataclasses import dataclass
from pathlib import Path

from sim.errors import UserError
from sim.firmware.memory import ERASED, NVM_BYTES

_FLASH_BYTES = 512 * 1024
# The boot loader comes before the firmware, and nvm after it.
_FIRST_ADDRESS, _END_ADDRESS = 0x4000, _FLASH_BYTES - NVM_BYTES
_THUMB_BIT = 1
_WORD = struct.Struct("<I")
_STACK_ALIGNMENT = 8
# The stack's size is a whole number of KB, and at most this.
_MAX_STACK_KB = 32

# The firmware's symbols, and what c/main.c calls them.
REQUIRED_SYMBOLS = {
    "parse_compile_execute": "run_file",
    "serial_write_substring": "console",
    "mp_obj_print_exception": "exception",
    "reset_into_safe_mode": "safe_mode",
    "nlr_jump": "unwind",
    "busdisplay_busdisplay_obj_refresh": "refresh",
    "supervisor_ticks_ms64": "read_clock",
    "_refresh_display": "draw",
    "mp_hal_delay_ms": "sleep",
    "background_callback_run_all": "background",
    "callback_head": "background_queue",
    "gc_alloc": "allocate",
    "gc_collect": "collect",
    "mp_obj_id": "mark",
    "gc_mem_free": "mem_free",
    "audio_dma_load_next_block": "refill",
}
_OPTIONAL_SYMBOLS = {
    "stage_render": "draw",
    "fourwire_fourwire_obj_send": "draw",
    "synthio_span_change_note": "change_note",
}


@dataclass(frozen=True)
class Firmware:
    # All of the flash but nvm.
    image: bytes
    # The address and name of each function and variable, in order.
    symbols: list[tuple[int, str]]
    # What the model watches: its name for each, and the address.
    probes: list[tuple[str, int]]

    def image_with_more_ram(self, extra_bytes: int) -> bytes:
        """As if it had been linked for a chip with that much more RAM, or less if it is negative.

        The stack is at the top of RAM, and the heap takes all that is free below it. So to move
        the two ends of the stack, wherever the image names them, is to resize the heap.
        """
        (top,) = _WORD.unpack_from(self.image, _FIRST_ADDRESS)
        ends = {top - 1024 * size for size in range(_MAX_STACK_KB + 1)}
        shift = extra_bytes - extra_bytes % _STACK_ALIGNMENT
        words = (word for (word,) in _WORD.iter_unpack(self.image))
        return b"".join(_WORD.pack(word + shift if word in ends else word) for word in words)

    @property
    def is_version_9(self) -> bool:
        return b"CircuitPython 9." in self.image

    def function_at(self, address: int) -> str:
        after = bisect(self.symbols, address, key=lambda symbol: symbol[0])
        return _plain(self.symbols[max(0, after - 1)][1])


def read_firmware(path: Path) -> Firmware:
    segments, symbols = _read_elf(path)
    image = bytearray(ERASED * _END_ADDRESS)
    for start, data in segments:
        if data and not _FIRST_ADDRESS <= start <= _END_ADDRESS - len(data):
            raise UserError(f"{path} does not fit the PyBadge's flash")
        image[start : start + len(data)] = data
    # Of the names that the compiler derives from a function's, the plainest is its entry.
    addresses: dict[str, int] = {}
    for address, name in sorted(symbols, key=lambda symbol: (".part" in symbol[1], len(symbol[1]))):
        addresses.setdefault(_plain(name), address)
    if missing := [name for name in REQUIRED_SYMBOLS if name not in addresses]:
        raise UserError(f"{path} is not CircuitPython 9.2 or 10: it lacks {', '.join(missing)}")
    watched = REQUIRED_SYMBOLS | _OPTIONAL_SYMBOLS
    probes = [(probe, addresses[name]) for name, probe in watched.items() if name in addresses]
    return Firmware(bytes(image), sorted(symbols), probes)


def _plain(name: str) -> str:
    """Without a suffix such as `.part.0`."""
    return name.partition(".")[0]


def _read_elf(path: Path) -> tuple[list[tuple[int, bytes]], list[tuple[int, str]]]:
    """What goes where in the flash, and the symbols."""
    from elftools.common.exceptions import ELFError
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    try:
        with path.open("rb") as file:
            elf = ELFFile(file)
            table = elf.get_section_by_name(".symtab")
            if elf["e_machine"] != "EM_ARM" or not isinstance(table, SymbolTableSection):
                raise UserError(f"{path} is not an ARM ELF file with symbols")
            segments = []
            for segment in elf.iter_segments("PT_LOAD"):
                start, data = segment["p_paddr"], segment.data()
                # Some linkers put the file's own header where the boot loader belongs.
                if start == segment["p_offset"] == 0:
                    start, data = _FIRST_ADDRESS, data[_FIRST_ADDRESS:]
                segments.append((start, data))
            return segments, [
                (symbol["st_value"] & ~_THUMB_BIT, symbol.name)
                for symbol in table.iter_symbols()
                if symbol["st_info"]["type"] in ("STT_FUNC", "STT_OBJECT")
            ]
    except ELFError as error:
        raise UserError(f"{path} is not an ELF file ({error}); a UF2 file will not do") from None
