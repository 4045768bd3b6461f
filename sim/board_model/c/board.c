// The peripherals. A register reads back what was written unless it is handled here.
#include "board.h"

#include <string.h>

uint8_t drive[DRIVE_SIZE];
uint16_t screen[SCREEN_HEIGHT][SCREEN_WIDTH];
uint64_t pixels_sent, windows_sent, board_due;

static uint8_t registers[IO_SIZE];
static bool sercom_received[COUNT_OF(SERCOMS)];

uint32_t stored(uint32_t address, unsigned size) {
    uint32_t value = 0;
    memcpy(&value, registers + (address - IO_BASE), size);
    return value;
}

void store(uint32_t address, unsigned size, uint32_t value) {
    memcpy(registers + (address - IO_BASE), &value, size);
}

static int index_of(uint32_t base, const uint32_t *bases, int count) {
    for (int i = 0; i < count; i++)
        if (bases[i] == base)
            return i;
    return -1;
}

enum {
    USB_SYNCBUSY = USB + 0x02,
    TRNG_DATA = TRNG + 0x20,
    ADC_INTFLAG = 0x2e,
    ADC_RESULT = 0x40,
    ADC_HALF_SCALE = 2048,
};

// The same sequence in every run (xorshift).
static uint32_t next_random(void) {
    static uint32_t state = 0x9e3779b9;
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return state;
}

static bool is_i2c(int sercom) {
    return sercom >= 0 && (stored(SERCOMS[sercom], 1) & SERCOM_MODE_MASK) == SERCOM_MODE_I2C;
}

static uint64_t io_read(uc_engine *engine, uint64_t offset, unsigned size, void *unused) {
    uint32_t address = IO_BASE + offset, value = stored(address, size);
    now += REGISTER_READ_CYCLES;

    int sercom = index_of(address - address % PERIPHERAL_SIZE, SERCOMS, COUNT_OF(SERCOMS));
    if (sercom >= 0) {
        switch (address % PERIPHERAL_SIZE) {
        case SERCOM_INTFLAG:
            if (is_i2c(sercom))
                return i2c_flags();
            return SERCOM_SENT | (sercom_received[sercom] ? SERCOM_RECEIVED : 0);
        case SERCOM_STATUS:
            return is_i2c(sercom) ? i2c_status() : 0;
        case SERCOM_DATA:
            sercom_received[sercom] = false;
            return is_i2c(sercom) ? i2c_receive() : 0;
        }
    }

    switch (address) {
    case RTC_COUNT:
        return (uint32_t)rtc_count();
    case PORT + PORT_IN:
        return port_inputs(PORT_A);
    case PORT + PORT_GROUP_SIZE + PORT_IN:
        return port_inputs(PORT_B);
    case NVM_PARAMETERS:
        return FLASH_SIZE / NVM_PAGE_SIZE;
    case TRNG_DATA:
        return next_random();
    case ADC0 + ADC_RESULT:
    case ADC1 + ADC_RESULT:
        return ADC_HALF_SCALE;
    case USB_SYNCBUSY: // busy for one read after a reset
        store(address, size, 0);
        return value;

    // Status registers that always say "ready".
    case OSCCTRL + 0x10:    // STATUS
    case OSCCTRL + 0x40:    // DPLL0 STATUS
    case OSCCTRL + 0x54:    // DPLL1 STATUS
    case OSC32KCTRL + 0x0c: // STATUS
    case SUPC + 0x0c:       // STATUS
    case NVMCTRL + 0x18:    // RUNLOCK: nothing is locked
    case QSPI + 0x1c:       // INTFLAG
    case DAC + 0x07:        // STATUS
        return UINT32_MAX;
    case RSTC:           // RCAUSE: power on
    case NVMCTRL + 0x10: // INTFLAG
    case NVMCTRL + 0x12: // STATUS
    case TRNG + 0x0a:    // INTFLAG
    case ADC0 + ADC_INTFLAG:
    case ADC1 + ADC_INTFLAG:
        return 1;
    case DAC + 0x06: // INTFLAG: both buffers are empty
        return 0x0c;
    }
    return value;
}

static void io_write(uc_engine *engine, uint64_t offset, unsigned size, uint64_t value,
                     void *unused) {
    uint32_t address = IO_BASE + offset, field = address % PERIPHERAL_SIZE, base = address - field;
    int sercom = index_of(base, SERCOMS, COUNT_OF(SERCOMS));
    now += REGISTER_WRITE_CYCLES;

    if (is_i2c(sercom) && field == SERCOM_ADDRESS) {
        i2c_start(value, stored(base + SERCOM_BAUD, 1));
    } else if (is_i2c(sercom) && field == SERCOM_DATA) {
        i2c_send(value);
    } else if (is_i2c(sercom) && field == SERCOM_CONTROL_B && (value & I2C_STOP) == I2C_STOP) {
        i2c_stop();
    } else if (sercom >= 0 && field == SERCOM_DATA) {
        sercom_received[sercom] = true;
        if (base == DISPLAY_SERCOM)
            panel_receive(value);
    } else if (base == PORT) {
        port_write(address, size, value);
    } else if (address >= DMA_FIRST_CHANNEL && address < channel_base(DMA_CHANNELS)) {
        dma_channel_write(address, size, value);
    } else if (field == 0 && (value & SOFTWARE_RESET)) {
        memset(registers + offset, 0, PERIPHERAL_SIZE);
        if (base == USB)
            store(USB_SYNCBUSY, 1, SOFTWARE_RESET);
    } else if (address == RTC_INTFLAG ||
               (base == EVSYS && field % EVENT_CHANNEL_SIZE == EVENT_INTFLAG)) {
        store(address, size, stored(address, size) & ~value);
    } else if (address == RTC_INTENSET) {
        store(RTC_INTENSET, 2, stored(RTC_INTENSET, 2) | value);
    } else if (address == RTC_INTENCLR) {
        store(RTC_INTENSET, 2, stored(RTC_INTENSET, 2) & ~value);
    } else if (address == RTC_COMPARE) {
        rtc_set_compare(value);
    } else if (field == TIMER_COMMAND && index_of(base, TIMERS, COUNT_OF(TIMERS)) >= 0) {
        if (value == TIMER_RETRIGGER)
            retrigger_timer(base);
    } else if (address == NVM_COMMAND) {
        nvm_command(value);
    } else if (address == QSPI_START && stored(QSPI_COMMAND, 1) == CHIP_ERASE_SECTOR) {
        erase_drive_sector();
    } else {
        store(address, size, value);
    }
}

// The core's own registers.
#define CORE_BASE 0xe0000000u
enum {
    CORE_SIZE = 0x100000,
    SYSTICK_CONTROL = 0xe010,
    SYSTICK_EXPIRED = 0x10005,
    RESET_CONTROL = 0xed0c,
    RESET_REQUEST = 4,
};

static uint8_t core_registers[CORE_SIZE];

static uint64_t core_read(uc_engine *engine, uint64_t offset, unsigned size, void *unused) {
    uint32_t value = 0;
    memcpy(&value, core_registers + offset, size);
    return offset == SYSTICK_CONTROL ? SYSTICK_EXPIRED : value;
}

static void core_write(uc_engine *engine, uint64_t offset, unsigned size, uint64_t value,
                       void *unused) {
    memcpy(core_registers + offset, &value, size);
    if (offset == RESET_CONTROL && (value & RESET_REQUEST))
        probe_stop("reset");
}

void board_init(void) {
    uc_mem_map(uc, CALIBRATION_BASE, CALIBRATION_SIZE, UC_PROT_READ | UC_PROT_WRITE);
    uc_mem_map(uc, BACKUP_RAM_BASE, BACKUP_RAM_SIZE, UC_PROT_READ | UC_PROT_WRITE);
    uc_mmio_map(uc, DRIVE_BASE, DRIVE_SIZE, drive_read, NULL, drive_write, NULL);
    uc_mmio_map(uc, IO_BASE, IO_SIZE, io_read, NULL, io_write, NULL);
    uc_mmio_map(uc, CORE_BASE, CORE_SIZE, core_read, NULL, core_write, NULL);
}
