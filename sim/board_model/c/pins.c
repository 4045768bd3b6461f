// The pins, the buttons' shift register and the ST7735 panel.
#include "board.h"

static uint8_t button_shifter;

static uint32_t outputs(int group) {
    return stored(PORT + group * PORT_GROUP_SIZE + PORT_OUT, 4);
}

static bool pin(uint32_t levels, int number) {
    return levels >> number & 1;
}

uint32_t port_inputs(int group) {
    if (group == PORT_A)
        return outputs(PORT_A) | PIN_A_I2C;
    return (outputs(PORT_B) & ~(1u << PIN_B_BUTTON_OUT)) | (button_shifter & 1u) << PIN_B_BUTTON_OUT;
}

void port_write(uint32_t address, unsigned size, uint32_t value) {
    if (address % PORT_GROUP_SIZE >= PORT_IN) {
        store(address, size, value);
        return;
    }
    uint32_t before = outputs(PORT_B);
    uint32_t target = address & ~0xcu, old = stored(target, size);
    uint32_t results[] = {value, old & ~value, old | value, old ^ value};
    store(target, size, results[address / 4 % 4]);

    // The buttons sit behind a shift register that loads while its latch is low.
    uint32_t after = outputs(PORT_B);
    if (!pin(before & after, PIN_B_BUTTON_LATCH))
        button_shifter = probe_buttons();
    else if (pin(after & ~before, PIN_B_BUTTON_CLOCK))
        button_shifter >>= 1;
}

void panel_receive(uint8_t byte) {
    static uint32_t command, count, recent, left, right, top, bottom, x, y;
    now += DISPLAY_BYTE_CYCLES;
    if (!pin(outputs(PORT_B), PIN_B_DISPLAY_DATA)) {
        command = byte;
        count = 0;
        if (command == PANEL_WRITE_PIXELS) {
            windows_sent++;
            x = left;
            y = top;
        }
        return;
    }
    recent = recent << 8 | byte;
    count++;
    if (command == PANEL_SET_COLUMNS && count == 4) {
        left = recent >> 16;
        right = recent & 0xffff;
    } else if (command == PANEL_SET_ROWS && count == 4) {
        top = recent >> 16;
        bottom = recent & 0xffff;
    } else if (command == PANEL_WRITE_PIXELS && count % 2 == 0) {
        pixels_sent++;
        if (x < SCREEN_WIDTH && y < SCREEN_HEIGHT)
            screen[y][x] = recent;
        if (++x > right) {
            x = left;
            y = y < bottom ? y + 1 : top;
        }
    }
}
