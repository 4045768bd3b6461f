// The Cortex-M4: unicorn executes, and a hook on each basic block keeps the clock.
#include "cpu.h"

#include <stdio.h>
#include <string.h>

enum {
    INTERRUPT_CYCLES = 24,
    FIRST_IRQ_VECTOR = 16,
    EXCEPTION_FRAME_BYTES = 32,
    THUMB = 1,
    RETURN_TRAP = 0x100, // inside the boot loader, so the firmware never runs it
    OFF_CLOCK_BLOCK_LIMIT = 20 * 1000 * 1000,
};

uc_engine *uc;
_Alignas(65536) uint8_t flash[FLASH_SIZE];
uint64_t now, instructions, *profile;

static _Alignas(65536) uint8_t ram[RAM_SIZE];
static uint32_t resume_address;
static void (*pause_action)(void);
static uint64_t pending_irqs;
static uint32_t off_clock_blocks_left;
static bool halted, woken, in_interrupt, off_clock;

uint32_t cpu_register(int id) {
    uint32_t value = 0;
    uc_reg_read(uc, id, &value);
    return value;
}

static void set_register(int id, uint32_t value) {
    uc_reg_write(uc, id, &value);
}

// Returns NULL unless the whole range is in flash or in RAM.
uint8_t *cpu_memory(uint32_t address, uint32_t size) {
    uint64_t end = (uint64_t)address + size;
    if (end <= FLASH_SIZE)
        return flash + address;
    if (address >= RAM_BASE && end <= RAM_BASE + RAM_SIZE)
        return ram + (address - RAM_BASE);
    return NULL;
}

uint32_t cpu_word(uint32_t address) {
    uint32_t value = 0;
    const uint8_t *bytes = cpu_memory(address, sizeof value);
    if (bytes)
        memcpy(&value, bytes, sizeof value);
    return value;
}

void cpu_halt(void) {
    halted = true;
    uc_emu_stop(uc);
}

// Ends a WFI without an interrupt.
void cpu_wake(void) {
    woken = true;
}

void cpu_raise_irq(int number) {
    pending_irqs |= 1ULL << number;
}

// From a probe: stops before the current block, runs `action`, then goes on.
void cpu_pause_for(void (*action)(void)) {
    pause_action = action;
    uc_emu_stop(uc);
}

static void fault(uc_err error) {
    fprintf(stderr, "CPU fault: %s, pc=%#x lr=%#x\n", uc_strerror(error),
            cpu_register(UC_ARM_REG_PC), cpu_register(UC_ARM_REG_LR));
    probe_stop("cpu fault");
}

// Runs a firmware function on the current stack and puts all registers back.
static bool call(uint32_t function, uint32_t *result) {
    static uc_context *saved;
    if (!saved)
        uc_context_alloc(uc, &saved);
    uc_context_save(uc, saved);
    set_register(UC_ARM_REG_SP, (cpu_register(UC_ARM_REG_SP) - EXCEPTION_FRAME_BYTES) & ~7u);
    set_register(UC_ARM_REG_LR, RETURN_TRAP | THUMB);
    uc_err error = uc_emu_start(uc, function | THUMB, RETURN_TRAP, 0, 0);
    if (error && !off_clock)
        fault(error);
    bool returned = !error && cpu_register(UC_ARM_REG_PC) == RETURN_TRAP;
    if (result)
        *result = cpu_register(UC_ARM_REG_R0);
    uc_context_restore(uc, saved);
    return returned;
}

// From a pause action: a call that takes no time and is not counted anywhere.
bool cpu_call_off_clock(uint32_t function, uint32_t *result) {
    uint64_t before = now;
    off_clock = true;
    off_clock_blocks_left = OFF_CLOCK_BLOCK_LIMIT;
    bool returned = call(function, result);
    off_clock = false;
    now = before;
    return returned;
}

static void take_interrupt(void) {
    int number = __builtin_ctzll(pending_irqs);
    pending_irqs &= ~(1ULL << number);
    in_interrupt = true;
    probe_interrupt(true);
    now += INTERRUPT_CYCLES;
    call(cpu_word(VECTOR_TABLE + 4 * (FIRST_IRQ_VECTOR + number)), NULL);
    probe_interrupt(false);
    in_interrupt = false;
}

static void on_block(uc_engine *engine, uint64_t address, uint32_t bytes, void *unused) {
    if (off_clock) {
        if (--off_clock_blocks_left == 0)
            uc_emu_stop(engine);
        return;
    }
    if (address >= FLASH_SIZE || pause_action || halted)
        return;
    if (address == probe_return_address || probe_unwinding)
        probe_check_return(address);
    // Interrupts wait for a taken branch, which cannot be inside an IT block.
    if (address != fall_through && !pause_action) {
        if (now >= board_due)
            board_advance();
        if (pending_irqs && !in_interrupt && !cpu_register(UC_ARM_REG_PRIMASK))
            cpu_pause_for(take_interrupt);
    }
    if (probe_at[address / 2] && !pause_action)
        probe_enter(probe_at[address / 2]);
    if (pause_action) {
        resume_address = address;
        return;
    }

    // Peripheral waits land between two hooks and belong to the earlier block.
    static uint64_t *last_entry, last_start;
    if (last_entry)
        *last_entry += now - last_start;
    last_entry = profile ? &profile[address / 2] : NULL;
    last_start = now;

    charge_block(address, bytes);
}

static void wait_for_interrupt(void) {
    woken = false;
    while (!pending_irqs && !woken && !halted) {
        if (now < board_due)
            now = board_due;
        board_advance();
    }
}

void cpu_init(void) {
    static uc_hook hook;
    uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &uc);
    uc_ctl_set_cpu_model(uc, UC_CPU_ARM_CORTEX_M4);
    uc_mem_map_ptr(uc, 0, FLASH_SIZE, UC_PROT_ALL, flash);
    uc_mem_map_ptr(uc, RAM_BASE, RAM_SIZE, UC_PROT_READ | UC_PROT_WRITE, ram);
    uc_hook_add(uc, &hook, UC_HOOK_BLOCK, on_block, NULL, 1, 0);
}

void cpu_run(void) {
    set_register(UC_ARM_REG_SP, cpu_word(VECTOR_TABLE));
    uint32_t address = cpu_word(VECTOR_TABLE + 4);
    while (!halted) {
        uc_err error = uc_emu_start(uc, address | THUMB, RETURN_TRAP, 0, 0);
        if (halted)
            break;
        address = pause_action ? resume_address : cpu_register(UC_ARM_REG_PC);
        if (error || address == RETURN_TRAP) {
            fault(error);
        } else if (pause_action) {
            void (*action)(void) = pause_action;
            pause_action = NULL;
            action();
        } else { // unicorn returns by itself only at a WFI
            wait_for_interrupt();
        }
    }
}
