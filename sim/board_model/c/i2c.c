// The I2C bus: the accelerometer, which only answers to its address, and up to three of Adafruit's
// Gamepad QT. sim/firmware/gamepad_qt.py is the simulator's model of the same pad.
#include "board.h"

#include <string.h>

enum {
    PADS = 3,
    FIRST_PAD_ADDRESS = 0x50,
    PRODUCT_NUMBER = 5743,
    REGISTER_PRODUCT = 0x0002,
    REGISTER_MAKE_INPUTS = 0x0103,
    REGISTER_BUTTONS = 0x0104,
    REGISTER_PULL_UP = 0x010b,
    REGISTER_X = 0x0915,
    REGISTER_Y = 0x0916,
    STICK_MIDDLE = 512,
    STICK_HIGHEST = 1023,

    // The bits of a script's buttons.
    B = 1, A = 2, START = 4, SELECT = 8, RIGHT = 16, DOWN = 32, UP = 64, LEFT = 128,
    FIRST_PLUG_BIT = 8 * PADS,
    FIRST_UNPLUG_BIT = FIRST_PLUG_BIT + PADS,
};

typedef struct {
    bool is_plugged_in;
    uint8_t held;
    uint32_t pulled_up;
    uint8_t request[6];
    unsigned request_bytes;
    uint32_t answer; // the next byte is the highest
    uint64_t busy_until;
} Pad;

uint8_t accelerometer_address;

static Pad pads[PADS];
static Pad *addressed;
static bool is_answered, is_reading;
static uint64_t byte_cycles;

void pads_hold(uint32_t bits) {
    for (int number = 0; number < PADS; number++) {
        if (bits >> (FIRST_UNPLUG_BIT + number) & 1)
            pads[number] = (Pad){0};
        if (bits >> (FIRST_PLUG_BIT + number) & 1)
            pads[number].is_plugged_in = true;
        pads[number].held = bits >> 8 * number;
    }
}

static uint32_t axis(uint8_t held, uint8_t low, uint8_t high) {
    return !(held & low) == !(held & high) ? STICK_MIDDLE : held & high ? STICK_HIGHEST : 0;
}

static uint32_t grounded_pins(uint8_t held) {
    return !!(held & SELECT) | !!(held & B) << 1 | !!(held & A) << 5 | !!(held & START) << 16;
}

// A pad acts on what was written once the writing stops.
static void carry_out_request(Pad *pad) {
    const uint8_t *bytes = pad->request;
    uint32_t pins = (uint32_t)bytes[2] << 24 | bytes[3] << 16 | bytes[4] << 8 | bytes[5];
    pad->answer = UINT32_MAX;
    pad->busy_until = now + PAD_REQUEST_CYCLES;
    switch (bytes[0] << 8 | bytes[1]) {
    case REGISTER_PRODUCT:
        pad->answer = PRODUCT_NUMBER << 16;
        break;
    case REGISTER_MAKE_INPUTS:
        pad->pulled_up &= ~pins;
        break;
    case REGISTER_PULL_UP:
        pad->pulled_up |= pins;
        break;
    case REGISTER_BUTTONS:
        pad->answer = pad->pulled_up & ~grounded_pins(pad->held);
        break;
    case REGISTER_X:
        pad->answer = axis(pad->held, RIGHT, LEFT) << 16;
        break;
    case REGISTER_Y:
        pad->answer = axis(pad->held, UP, DOWN) << 16;
        break;
    }
    memset(pad->request, 0, sizeof pad->request);
    pad->request_bytes = 0;
}

void i2c_stop(void) {
    if (addressed && addressed->request_bytes)
        carry_out_request(addressed);
}

void i2c_start(uint8_t address_byte, uint8_t baud) {
    unsigned address = address_byte >> 1, number = address - FIRST_PAD_ADDRESS;
    probe_buttons();
    addressed = number < PADS && pads[number].is_plugged_in ? &pads[number] : NULL;
    is_answered = addressed || (address && address == accelerometer_address);
    is_reading = address_byte & 1;
    // The data sheet gives the length of a bit, and a byte takes nine.
    byte_cycles = 9 * (10 + 2 * baud + I2C_RISE_CLOCKS) * CPU_HZ / I2C_CLOCK_HZ;
    now += byte_cycles;
    // A pad that is busy holds the clock low.
    if (addressed && now < addressed->busy_until)
        now = addressed->busy_until;
}

void i2c_send(uint8_t byte) {
    now += byte_cycles;
    if (addressed && addressed->request_bytes < sizeof addressed->request)
        addressed->request[addressed->request_bytes++] = byte;
}

uint8_t i2c_receive(void) {
    now += byte_cycles;
    if (!addressed)
        return 0;
    uint8_t byte = addressed->answer >> 24;
    addressed->answer = addressed->answer << 8 | 0xff;
    return byte;
}

uint32_t i2c_flags(void) {
    return is_answered && is_reading ? I2C_BYTE_RECEIVED : I2C_BYTE_SENT;
}

uint32_t i2c_status(void) {
    return I2C_IDLE | (is_answered ? 0 : I2C_NO_ACK);
}
