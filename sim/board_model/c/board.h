// The chip's memory map, and what the peripherals' files share.
#pragma once

#include "model.h"

// Costs in cycles. The flash write times are typical figures, not measurements.
enum {
    REGISTER_READ_CYCLES = 2,
    REGISTER_WRITE_CYCLES = 1,
    DISPLAY_BYTE_CYCLES = 40, // SPI at 24 MHz
    DRIVE_READ_BYTE_CYCLES = 12,
    DRIVE_WRITE_BYTE_CYCLES = 600 * CYCLES_PER_US / 256,
    DRIVE_ERASE_CYCLES = 50000 * CYCLES_PER_US,
    NVM_PAGE_CYCLES = 1500 * CYCLES_PER_US,
    NVM_ERASE_CYCLES = 50000 * CYCLES_PER_US,
    PAD_REQUEST_CYCLES = 100 * CYCLES_PER_US, // estimated from the pad's firmware
};

// The memory map.
enum {
    CALIBRATION_BASE = 0x00800000,
    CALIBRATION_SIZE = 0x8000,
    DRIVE_BASE = 0x04000000,
    IO_BASE = 0x40000000,
    IO_SIZE = 0x04000000,
    BACKUP_RAM_BASE = 0x47000000,
    BACKUP_RAM_SIZE = 0x2000,

    PERIPHERAL_SIZE = 0x400,
    RSTC = 0x40000c00,
    OSCCTRL = 0x40001000,
    OSC32KCTRL = 0x40001400,
    SUPC = 0x40001800,
    RTC = 0x40002400,
    USB = 0x41000000,
    NVMCTRL = 0x41004000,
    PORT = 0x41008000,
    DMAC = 0x4100a000,
    EVSYS = 0x4100e000,
    TRNG = 0x42002800,
    QSPI = 0x42003400,
    DISPLAY_SERCOM = 0x43000000,
    ADC0 = 0x43001c00,
    ADC1 = 0x43002000,
    DAC = 0x43002400,

    // Bits of nearly every peripheral's first register.
    SOFTWARE_RESET = 1,
    ENABLE = 2,
};

static const uint32_t SERCOMS[] = {0x40003000, 0x40003400, 0x41012000,
                                   0x41014000, 0x43000000, 0x43000400};
static const uint32_t TIMERS[] = {0x40003800, 0x40003c00, 0x4101a000,
                                  0x4101c000, 0x42001400, 0x42001800};

// Pins and buttons
enum {
    PORT_A = 0,
    PORT_B = 1,
    PORT_GROUP_SIZE = 0x80,
    PORT_DIR = 0x00, // DIR and OUT are each followed by CLR, SET and TGL
    PORT_OUT = 0x10,
    PORT_IN = 0x20,

    PIN_A_I2C = 3 << 12, // pulled up
    PIN_B_BUTTON_LATCH = 0,
    PIN_B_DISPLAY_DATA = 5,
    PIN_B_BUTTON_OUT = 30,
    PIN_B_BUTTON_CLOCK = 31,
};

// The ST7735 panel and the serial ports
enum {
    PANEL_SET_COLUMNS = 0x2a,
    PANEL_SET_ROWS = 0x2b,
    PANEL_WRITE_PIXELS = 0x2c,

    SERCOM_CONTROL_B = 0x04,
    SERCOM_BAUD = 0x0c,
    SERCOM_INTFLAG = 0x18,
    SERCOM_STATUS = 0x1a,
    SERCOM_DATA = 0x28,
    SERCOM_SENT = 3,
    SERCOM_RECEIVED = 4,
    SERCOM_ADDRESS = 0x24,
    SERCOM_MODE_MASK = 7 << 2,
    SERCOM_MODE_I2C = 5 << 2,

    I2C_CLOCK_HZ = 48000000,
    I2C_RISE_CLOCKS = 10,
    I2C_STOP = 3 << 16,
    I2C_BYTE_SENT = 1,
    I2C_BYTE_RECEIVED = 2,
    I2C_IDLE = 0x10,
    I2C_NO_ACK = 0x04,
};

// The real-time counter
enum {
    RTC_INTENCLR = RTC + 0x08,
    RTC_INTENSET = RTC + 0x0a,
    RTC_INTFLAG = RTC + 0x0c,
    RTC_COUNT = RTC + 0x18,
    RTC_COMPARE = RTC + 0x20,
    RTC_TICK_FLAG = 1 << 2,
    RTC_COMPARE_FLAG = 1 << 8,
    RTC_HZ = 16384,
    RTC_COUNTS_PER_TICK = 16,
    RTC_IRQ = 11,
};

// DMA, timers and events
enum {
    DMA_DESCRIPTORS = DMAC + 0x34,
    DMA_WRITE_BACK = DMAC + 0x38,
    DMA_FIRST_CHANNEL = DMAC + 0x40,
    DMA_CHANNELS = 32,
    DMA_CHANNEL_SIZE = 0x10,
    CHANNEL_CONTROL = 0x0,
    CHANNEL_TRIGGER = 0x1,
    CHANNEL_COMMAND = 0x4,
    CHANNEL_INTFLAG = 0xe,
    COMMAND_SUSPEND = 1,
    COMMAND_RESUME = 2,
    FLAG_COMPLETE = 2,
    FLAG_SUSPENDED = 4,
    DESCRIPTOR_SOURCE_ADVANCES = 1 << 10,
    AUDIO_CHANNELS = 4, // the ones that can signal the event system

    FIRST_TIMER_TRIGGER = 44,
    TRIGGERS_PER_TIMER = 3,
    TIMER_HZ = 48000000,
    TIMER_COMMAND = 0x05,
    TIMER_TOP = 0x1c,
    TIMER_RETRIGGER = 1 << 5,

    EVENT_FIRST_CHANNEL = EVSYS + 0x20,
    EVENT_CHANNEL_SIZE = 8,
    EVENT_CHANNELS = 12, // the ones that can interrupt
    EVENT_INTFLAG = 6,
    EVENT_DETECTED = 2,
    EVENT_FROM_FIRST_DMA_CHANNEL = 34,
    EVENT_FIRST_IRQ = 36,
    EVENT_SHARED_IRQ = 4, // channels from here on share one interrupt
};

// Flash
enum {
    NVM_COMMAND = NVMCTRL + 0x04,
    NVM_PARAMETERS = NVMCTRL + 0x08,
    NVM_ADDRESS = NVMCTRL + 0x14,
    NVM_ERASE_BLOCK = 0xa501,
    NVM_WRITE_PAGE = 0xa503,
    NVM_PAGE_SIZE = 512,
    NVM_BLOCK_SIZE = 8192,

    QSPI_ADDRESS = QSPI + 0x30,
    QSPI_COMMAND = QSPI + 0x34,
    QSPI_START = QSPI + 0x38,
    CHIP_PROGRAM = 0x02,
    CHIP_STATUS_LOW = 0x05,
    CHIP_ERASE_SECTOR = 0x20,
    CHIP_STATUS_HIGH = 0x35,
    CHIP_IDENTIFY = 0x9f,
    CHIP_QUAD_ENABLED = 2,
    CHIP_GD25Q16 = 0x1540c8,
    CHIP_SECTOR_SIZE = 4096,
};

// board.c
uint32_t stored(uint32_t address, unsigned size);
void store(uint32_t address, unsigned size, uint32_t value);

// pins.c
uint32_t port_inputs(int group);
void port_write(uint32_t address, unsigned size, uint32_t value);
void panel_receive(uint8_t byte);

// i2c.c
void i2c_start(uint8_t address_byte, uint8_t baud);
void i2c_send(uint8_t byte);
uint8_t i2c_receive(void);
void i2c_stop(void);
uint32_t i2c_flags(void);
uint32_t i2c_status(void);

// rtc.c
uint64_t rtc_count(void);
void rtc_set_compare(uint32_t count);

// dma.c
uint32_t channel_base(int channel);
void retrigger_timer(uint32_t timer);
void dma_channel_write(uint32_t address, unsigned size, uint32_t value);
void advance_audio(void);

// flash.c
void nvm_command(uint32_t command);
void erase_drive_sector(void);
uint64_t drive_read(uc_engine *engine, uint64_t offset, unsigned size, void *unused);
void drive_write(uc_engine *engine, uint64_t offset, unsigned size, uint64_t value,
                 void *unused);
