"""Names from CircuitPython's own modules, which take no room in its table of names.

This is not all of them. A name that some firmware lacks would work too, and take that room.
"""

_NAMES = """
A A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 AnalogIn AudioOut BUTTON_CLOCK BUTTON_LATCH BUTTON_OUT Bitmap C
Circle D0 D3 D5 D6 D8 D9 DISPLAY DOWN DigitalInOut EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV
ENOENT ENOMEM ENOSPC EPERM EROFS Envelope Event Group I2C INPUT Keys LFO Layer M NEOPIXEL Note
OUTPUT PWMOut Palette Pin Polygon Pull Q RTC SPEAKER SPI ShiftRegisterKeys Synthesizer T Text
TileGrid UART UP UnicodeError __dict__ __import__ __version__ _stage a acos add alarm amplitude
analogio append args argv array arrayblit asin atan atan2 attack_time audioio auto_refresh
autoreload b baudrate bend binascii bitmap bitmaptools bits blit board board_id brightness buffer
bus busio byteorder c calcsize ceil center channel_count chdir choice clear clock close collect
color column configure copy copysign cos count cpu crc32 data datetime decay_time decode default
default_tile degrees deinit delattr deque difference digitalio direction disable discard display
displayio dither draw_line dump dumps duty_cycle dx dy e enable encode endswith enumerate envelope
errno errorcode events exp extend fabs fill fill_region find flip_x flip_y floor flush fmod font
fontio format format_exception frame frequency frexp gc get get_bounding_box get_glyph get_into
getcwd getenv getmount getrandbits group groups height hexlify hidden i ilistdir implementation
index insert interval isalpha isdigit isdisjoint isenabled isfinite isinf islower isnan isspace
issubset issuperset isupper items join json k key key_count key_number keypad keys label latch ldexp
left length level listdir little load loads localtime location log loop lower lstrip make_opaque
make_transparent match math max max_events maxlen maxsize mem_alloc mem_free memoryview message
microcontroller midi_to_hz min mkdir mktime modf modules monotonic mount move n name neopixel_write
normal note nvm offset once os overflowed pack pack_into palette panning parity partition path pause
paused phase pi pin pixel_shader platform play playing points polarity pop popitem popleft pow press
pressed print_exception property pull pwmio r radians radius randint random randrange rate rb re
read readinto readline readonly record refresh release release_time released reload remount remove
rename render replace reset resume reverse reverse_pixels_in_element reversed rfind right
right_channel rindex rmdir root_group rotation row rpartition rsplit rstrip rtc runtime rx
sample_rate scale scan scl sda search seed seek send sep setter shape shift_x shift_y sin sleep sort
span split splitlines sqrt start startswith stat statvfs stderr stdin stdout step stop storage strip
struct sub supervisor sustain_level switch_to_output sync synthio sys tan tell throw ticks_ms tile
tile_height tile_index tile_width time timeout timestamp traceback transpose_xy trunc try_lock tx
uid umount uname unhexlify uniform union unlink unlock unpack unpack_from update upper urandom
usb_connected v value value_when_pressed values vectorio version voltage w waveform width write x x1
x2 y y1 y2
<dictcomp> <genexpr> <lambda> <listcomp> <setcomp>
"""
BUILT_IN_NAMES = frozenset(_NAMES.split())
