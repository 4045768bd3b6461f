"""A few Thumb instructions in an ELF file, with the symbols that the emulator looks for.

It prints a line and collects. Then, each frame, it allocates if B is held, sends a red pixel,
makes a mark, and sleeps for about 2.5 ms.
"""

import struct

from sim.board_model.firmware import REQUIRED_SYMBOLS

FREE_BYTES = 100
MARK = 3
# As an ending, this is a loop that calls nothing.
SPIN = "spin"
START, SLOT_BYTES = 0x4000, 0x100
NAMES = ["vectors", "reset", "file_name", "greeting", *REQUIRED_SYMBOLS]
ADDRESSES = {name: START + number * SLOT_BYTES for number, name in enumerate(NAMES)}
GREETING = b"\x1b[2Khello\x07\r\n"
PORT_B_OUT, PORT_B_IN, DISPLAY_DATA = 0x41008090, 0x410080A0, 0x43000028
DATA_PIN, BUTTON_PIN = 5, 30


def words(*halves):
    return struct.pack(f"<{len(halves)}H", *halves)


RETURN, PUSH, POP = words(0x4770), words(0xB510), words(0xBD10)


def load(register, value):
    """movw and movt."""
    return b"".join(
        words(
            opcode | half >> 12 | (half >> 11 & 1) << 10,
            (half >> 8 & 7) << 12 | register << 8 | half & 255,
        )
        for opcode, half in ((0xF240, value & 0xFFFF), (0xF2C0, value >> 16))
    )


def call(name):
    return load(3, ADDRESSES[name] | 1) + words(0x4798)


def store(address, *values):
    return load(1, address) + b"".join(load(0, value) + words(0x6008) for value in values)


def forever(body):
    return body + words(0xE000 | (-len(body) - 4) // 2 & 0x7FF)


def program(ending):
    read_b_into_r0 = load(1, PORT_B_IN) + words(0x6808, 0x0800 | BUTTON_PIN << 6)
    frame = store(PORT_B_OUT, 0) + read_b_into_r0 + call("gc_alloc")
    frame += call("busdisplay_busdisplay_obj_refresh")
    frame += load(0, MARK << 1 | 1) + call("mp_obj_id") + call("mp_hal_delay_ms")
    frame += call("background_callback_run_all")
    start = load(0, ADDRESSES["greeting"]) + load(1, len(GREETING)) + call("serial_write_substring")
    if ending == SPIN:
        return forever(words(0xBF00))
    return PUSH + start + call("gc_collect") + (call(ending) + POP if ending else forever(frame))


def flash_image(ending):
    draw = store(PORT_B_OUT, 0) + store(DISPLAY_DATA, 0x2C)
    draw += store(PORT_B_OUT, 1 << DATA_PIN) + store(DISPLAY_DATA, 0xF8, 0x00)
    count_down = load(0, 75_000) + words(0x3801, 0xD1FD)
    slots = {
        "vectors": struct.pack("<II", 0x20010000, ADDRESSES["reset"] | 1),
        "reset": forever(load(0, ADDRESSES["file_name"]) + call("parse_compile_execute")),
        "file_name": b"code.py",
        "greeting": GREETING,
        "parse_compile_execute": program(ending),
        "busdisplay_busdisplay_obj_refresh": draw + RETURN,
        "mp_hal_delay_ms": count_down + RETURN,
        "gc_mem_free": load(0, FREE_BYTES << 1 | 1) + RETURN,
        "callback_head": b"",
    }
    return b"".join(slots.get(name, RETURN).ljust(SLOT_BYTES, b"\0") for name in NAMES)


def elf(ending=None, names=NAMES, start=START):
    """With `ending`, code.py calls that function and returns, and has no frames."""
    image = flash_image(ending)
    strings = b"\0.symtab\0" + b"".join(name.encode() + b"\0" for name in names)
    symbols = b"".join(
        struct.pack(
            "<IIIBBH", strings.index(f"\0{name}\0".encode()) + 1, ADDRESSES[name], 0, 2, 0, 1
        )
        for name in names
    )
    image_at = 52 + 32 + 3 * 40
    symbols_at = image_at + len(image)
    header = b"\x7fELF\1\1\1".ljust(16, b"\0")
    header += struct.pack("<HHIIIIIHHHHHH", 2, 40, 1, start, 52, 84, 0, 52, 32, 1, 40, 3, 2)
    header += struct.pack("<8I", 1, image_at, start, start, len(image), len(image), 5, 4)
    header += bytes(40) + struct.pack("<10I", 1, 2, 0, 0, symbols_at, len(symbols), 2, 0, 4, 16)
    header += struct.pack("<10I", 0, 3, 0, 0, symbols_at + len(symbols), len(strings), 0, 0, 1, 0)
    return header + image + symbols + strings
