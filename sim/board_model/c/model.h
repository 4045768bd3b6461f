// A PyBadge (ATSAMD51J19, 120 MHz) that runs an unchanged CircuitPython image.
// It is C because a hook runs for every basic block that the firmware executes.
//   cpu.h    executes the firmware, keeps the clock and delivers interrupts
//   board.h  the peripherals, the display panel and the buttons
//   probe.h  watches firmware functions and prints what it sees
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <unicorn/unicorn.h>

#define CPU_HZ 120000000ULL
#define CYCLES_PER_US (CPU_HZ / 1000000)
#define NEVER UINT64_MAX
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    FLASH_SIZE = 512 * 1024,
    VECTOR_TABLE = 0x4000, // the firmware starts after the boot loader
    RAM_BASE = 0x20000000,
    RAM_SIZE = 256 * 1024, // the chip has 192 KB; the rest is for a firmware that is given more
    DRIVE_SIZE = 2 * 1024 * 1024,
    SCREEN_WIDTH = 160,
    SCREEN_HEIGHT = 128,
};

// The processor
extern uc_engine *uc;
extern uint8_t flash[FLASH_SIZE];
extern uint64_t now; // cycles since reset
extern uint64_t instructions;
extern uint64_t *profile; // when set, cycles are added up here by address / 2

void cpu_init(void);
void cpu_run(void);
void cpu_halt(void);
void cpu_wake(void);
void cpu_raise_irq(int number);
void cpu_pause_for(void (*action)(void));
bool cpu_call_off_clock(uint32_t function, uint32_t *result);
uint32_t cpu_register(int id);
uint8_t *cpu_memory(uint32_t address, uint32_t size);
uint32_t cpu_word(uint32_t address);

// The board
extern uint8_t drive[DRIVE_SIZE];
extern uint16_t screen[SCREEN_HEIGHT][SCREEN_WIDTH]; // RGB565
extern uint64_t pixels_sent, windows_sent;
extern uint8_t accelerometer_address; // 0 means none
extern uint64_t board_due; // call board_advance() once the clock is here

void board_init(void);
void board_advance(void);
void board_audio_refilled(void);

// Power cuts
extern bool reports_cuts;

void report_cut(void);
void pads_hold(uint32_t bits); // a tick's buttons, without the handheld's own byte

// The probes
extern uint8_t probe_at[FLASH_SIZE / 2]; // by address / 2; 0 means none
extern uint32_t probe_return_address;
extern bool probe_unwinding;

void probe_enter(int probe);
void probe_check_return(uint32_t address);
void probe_interrupt(bool entering);
void probe_tick(void);
void probe_event(const char *kind);
void probe_erase(uint32_t sector);
void probe_stop(const char *reason);
uint8_t probe_buttons(void);
