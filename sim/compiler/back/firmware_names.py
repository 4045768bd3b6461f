"""Names from CircuitPython's own modules, which take no room in its table of names.

This is not all of them, but there are some for nearly every hash.
A name that some firmware lacks would work too, and take that room.
"""

_NAMES = """
A A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 ABS ADC0 ADC1 ADD_SUB ATTACK Alarm AnalogIn AnyDisplay AudioOut
BGR555 BGR565 BOOTLOADER BROADCAST BUTTON_CLOCK BUTTON_LATCH BUTTON_OUT Biquad Bitmap BlendMode
BytesIO C CPU Circle Clock Counter D0 D1 D10 D11 D12 D13 D2 D3 D4 D5 D6 D7 D8 D9 DECAY DISPLAY DOWN
DPLL0 Device DigitalInOut Display DriveMode EACCES EAGAIN EBADF EEXIST EIC EINVAL EIO EISDIR ENODEV
ENOENT ENOMEM ENOSPC ENOTCONN EOPNOTSUPP EPERM EROFS EVEN EVSYS_8 Edge Envelope Event EventQueue
FALL FileIO Flash Generator Glyph Group I2C I2SOut INPUT Keys LED LERP LFO LIGHT Layer M MAX MID MIN
MISO MOSI MOUSE Math Mixer NEOPIXEL NONE NOTCH Note ODD OUTPUT OneWire PDMIn POLLERR POWER_ON
PROGRAMMATIC PUSH_PULL PWMOut Palette Parity Pin Polygon PortIn PortOut Pull PulseIn Q RAISE READ
RELEASE RESET RGB555 RGB565 RGB888 RISE RTC RX SCK SCL SDA SPEAKER SPI SUM SUSTAIN Serial Service
ShiftRegisterKeys Synthesizer T TC0_TC1 TX Text TextIOWrapper TileGrid TouchIn UART UF2 UP
UnicodeError VfsFat WRITE WaveFile __dict__ __import__ __version__ _stage a ack acos acosh active
add address addresses alarm algorithm amplitude analogio angle append args argv around array
arrayblit asin asinh atan atan2 atanh attack_time audioio audiomixer auto_refresh autoreload b base
baudrate bend binascii bitmap bitmaptools bits blit blocks board board_id brightness buffer builtins
bus busio busy bytecode byteorder c calcsize cancel cast ceil center chain change channel_count
chdir choice clear clip clock close code collect color colorwheel column configure connect const
copy copysign coro cos cosh count cpu crc32 cross cs ctrl data data_pin datetime decay_time decode
default default_tile degrees deinit delattr delete deque dest_clip0 dest_clip1 diff difference
digitalio directed_to direction dirty disable discard display displayio dither divisor doc done dot
draw_line dump dumps duty_cycle dx dy e edge empty enable enabled encode end endswith enumerate
envelope equal erf erfc errno errorcode event events exp expm1 extend fabs fatol feed file fill
fill_region fill_row find flat flip flip_x flip_y floor flush fmin fmod font fontio format
format_exception frame frequency frexp full function gamma gc get get_bounding_box get_glyph
get_into getcwd getenv getmount getrandbits getter group groups header height hexlify hidden high i
i2c i2ctarget ilistdir imag implementation index indices inf insert int8 interval io isalpha isdigit
isdisjoint isenabled isfinite isinf islower isnan isspace issubset issuperset isupper items join
json k keepends key key_count key_number keypad keys label last latch ldexp left left_channel length
level limit listdir little load loads localtime location log log10 log2 loop low lower lstrip main
make_opaque make_transparent match math max max_events maxiter maxlen maxsize mean median mem_alloc
mem_free memoryview message microcontroller midi_to_hz min mkdir mktime mode modf modules monotonic
mount move n name namedtuple nan ndinfo neopixel_write norm normal note nvm offset once ones order
os otypes out_report_lengths overflowed pack pack_into paired palette panning parity partition path
pause paused peek phase pi pin pin_a pins pixel_shader pixelbuf platform play playing point points
polarity poll pop popitem popleft ports pow press pressed print_exception probe product properties
property pull push pwmio px py qr r radians radius rainbowio ram_width randint random randrange rate
rb re read readinto readline readonly real record refresh refresh_time register release release_time
released reload remount remove rename render replace report reset resume reverse
reverse_pixels_in_element reversed rfind right right_channel rindex rmdir roll root_group rotation
row rpartition rsplit rstrip rtc run_mode runtime rx sample sample_rate save scale scan scl sda
search seconds seed seek select send sendcmd sep set_printoptions setter shape shift_x shift_y show
signal signed sin sinc single sinh size skip_index sleep smbus sort sosfilt source source_bitmap_1
span spi split splitlines sqrt start start_scan startswith stat state statvfs std stderr stdin
stdout step stop storage stream strip struct sub supervisor sustain_level switch_to_output sync
synthio sys tan tanh tell tempo terminalio throw ticks_ms tile tile_height tile_index tile_width
time timeout timestamp tm_year touch trace traceback transpose_xy trunc try_lock
two_byte_sequence_length tx uart uid uint16 ulab umount uname unhexlify uniform union unlink unlock
unpack unpack_from update update_refresh_mode upper urandom usage usb_connected utime uuid128 v
value value_when_pressed values vectorio version voice voltage w wake_alarm waveform where width
window write write_perm x x1 x2 xatol y y1 y2 ys zeros zlib
<dictcomp> <genexpr> <lambda> <listcomp> <setcomp>
"""
_PINS = [*(f"PA{number:02}" for number in range(24)), *(f"PB{number:02}" for number in range(18))]

BUILT_IN_NAMES = frozenset([*_NAMES.split(), *_PINS])
