// Watches the firmware from outside, by the addresses of its functions.
#include "probe.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

uint8_t probe_at[FLASH_SIZE / 2];
uint32_t probe_return_address;
bool probe_unwinding;
uint32_t collect_function, mem_free_function, background_queue;
const char *end_reason;
uint64_t last_background;

static Span spans[MAX_SPANS] = {{.activity = RUNNING}};
Span *top = spans;
static uint32_t unwind_stack;

// The heap is measured by the firmware's own gc.mem_free().
static void report_free_heap(const char *kind) {
    uint32_t small_int;
    if (cpu_call_off_clock(mem_free_function, &small_int))
        printf("{\"kind\":\"%s\",\"time\":%" PRIu64 ",\"free\":%u}\n", kind, elapsed(),
               small_int >> 1);
}

static void after_collection(void) {
    report_free_heap("collected");
}

static void collect_and_halt(void) {
    if (cpu_call_off_clock(collect_function, NULL))
        report_free_heap("final_heap");
    cpu_halt();
}

void probe_stop(const char *reason) {
    end_reason = reason;
    cpu_halt();
}

bool inside(Probe probe) {
    for (const Span *span = top; span > spans; span--)
        if (span->probe == probe)
            return true;
    return false;
}

static void open_span(Probe probe, Activity activity) {
    if (top == &spans[MAX_SPANS - 1])
        return;
    account();
    *++top = (Span){probe, activity, cpu_register(UC_ARM_REG_LR) & ~1u, cpu_register(UC_ARM_REG_SP)};
    follow_activity();
}

static void close_span(bool returned) {
    account();
    Probe probe = top->probe;
    top--;
    follow_activity();
    if (!returned)
        return;
    if (probe == REFRESH) {
        finish_frame();
    } else if (probe == REFILL) {
        board_audio_refilled();
    } else if (probe == COLLECT && recording()) {
        cpu_pause_for(after_collection);
    } else if (probe == RUN_FILE) {
        if (!end_reason)
            end_reason = "code ended";
        cpu_pause_for(collect_and_halt);
    }
}

void probe_check_return(uint32_t address) {
    uint32_t stack = cpu_register(UC_ARM_REG_SP);
    // A Python exception leaves C functions without returning from them.
    if (probe_unwinding && stack > unwind_stack) {
        probe_unwinding = false;
        while (top > spans && stack >= top->stack)
            close_span(false);
    }
    while (top > spans && address == top->return_address && stack >= top->stack)
        close_span(true);
}

static bool names_main_file(uint32_t address) {
    const uint8_t *name = cpu_memory(address, FILE_STEM_BYTES);
    return name && (!memcmp(name, "code.", FILE_STEM_BYTES) || !memcmp(name, "main.", FILE_STEM_BYTES));
}

static void print_console(uint32_t address, uint32_t length) {
    const uint8_t *text = cpu_memory(address, length);
    if (!text || end_reason)
        return;
    printf("{\"kind\":\"console\",\"hex\":\"");
    for (uint32_t i = 0; i < length; i++)
        printf("%02x", text[i]);
    printf("\"}\n");
}

void probe_enter(int probe) {
    switch (probe) {
    case RUN_FILE:
        if (!started() && names_main_file(cpu_register(UC_ARM_REG_R0))) {
            code_start = now;
            open_span(RUN_FILE, RUNNING);
            start_frame();
        }
        break;
    case CONSOLE:
        print_console(cpu_register(UC_ARM_REG_R0), cpu_register(UC_ARM_REG_R1));
        break;
    case EXCEPTION:
        if (!end_reason)
            printf("{\"kind\":\"exception\",\"time\":%" PRIu64 "}\n", elapsed());
        if (stops_at_exception && elapsed() + TRACEBACK_TIME < run_length)
            run_length = elapsed() + TRACEBACK_TIME;
        break;
    case SAFE_MODE:
        fprintf(stderr, "Safe mode, reason code %u\n", cpu_register(UC_ARM_REG_R0));
        probe_stop("safe mode");
        break;
    case UNWIND:
        probe_unwinding = true;
        unwind_stack = cpu_register(UC_ARM_REG_SP);
        break;
    case REFRESH:
        open_span(REFRESH, DRAWING);
        break;
    case READ_CLOCK: // refresh() itself reads the clock only to wait for its target rate
        if (top->probe == REFRESH) {
            account();
            top->activity = SLEEPING;
            follow_activity();
        }
        break;
    case DRAW:
        open_span(DRAW, DRAWING);
        break;
    case SLEEP:
        open_span(SLEEP, SLEEPING);
        start_play();
        break;
    case BACKGROUND: // called all the time, and a safe place for the last collection
        last_background = now;
        if (end_reason && !inside(COLLECT))
            cpu_pause_for(collect_and_halt);
        else if (top->activity == SLEEPING && cpu_word(background_queue))
            open_span(BACKGROUND, RUNNING);
        break;
    case ALLOCATE: {
        uint32_t size = (cpu_register(UC_ARM_REG_R0) + HEAP_BLOCK_BYTES - 1) & -HEAP_BLOCK_BYTES;
        frame.allocated += size;
        total_allocated += size;
        break;
    }
    case MARK: { // id() of a small integer, which has its lowest bit set
        int32_t object = cpu_register(UC_ARM_REG_R0);
        if (object & 1 && object < 0) // the benchmark's director works the pads
            pads_hold(~(object >> 1));
        else if (object & 1)
            report_mark(object >> 1);
        break;
    }
    case COLLECT:
        frame.collections++;
        open_span(COLLECT, COLLECTING);
        break;
    case REFILL:
        open_span(REFILL, MIXING);
        break;
    case CHANGE_NOTE:
        if (cpu_register(UC_ARM_REG_R2) != PYTHON_NONE)
            probe_event("note");
        break;
    }
}
