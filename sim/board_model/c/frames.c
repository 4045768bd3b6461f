// Books where the time goes, and reports each frame.
#include "probe.h"

#include <inttypes.h>
#include <stdio.h>

uint64_t code_start = NEVER, profile_from = NEVER;
uint64_t cycles_by_address[FLASH_SIZE / 2];
Frame frame;
bool has_frames;
uint64_t total_allocated;

static uint64_t total_cycles[ACTIVITY_COUNT];
static bool interrupted_sleep;

bool started(void) {
    return code_start != NEVER;
}

uint64_t elapsed(void) {
    return started() ? now - code_start : 0;
}

bool recording(void) {
    return started() && elapsed() < run_length && !end_reason;
}

void probe_event(const char *kind) {
    if (recording())
        printf("{\"kind\":\"%s\",\"time\":%" PRIu64 "}\n", kind, elapsed());
}

void probe_erase(uint32_t sector) {
    if (recording())
        printf("{\"kind\":\"drive_erase\",\"time\":%" PRIu64 ",\"sector\":%" PRIu32 "}\n",
               elapsed(), sector);
}

// Books the time since the last call. Call it before the activity changes.
void account(void) {
    static uint64_t last_now, last_instructions;
    Activity activity = interrupted_sleep ? RUNNING : top->activity;
    frame.cycles[activity] += now - last_now;
    total_cycles[activity] += now - last_now;
    if (activity != SLEEPING)
        frame.instructions += instructions - last_instructions;
    last_now = now;
    last_instructions = instructions;
}

// Call it after the activity changes.
void follow_activity(void) {
    bool busy = top->activity != SLEEPING || interrupted_sleep;
    profile = busy && recording() && elapsed() >= profile_from ? cycles_by_address : NULL;
    probe_return_address = top->return_address;
}

void probe_interrupt(bool entering) {
    account();
    interrupted_sleep = entering && top->activity == SLEEPING;
    follow_activity();
}

void start_frame(void) {
    frame = (Frame){.start = elapsed()};
    pixels_sent = windows_sent = 0;
}

void finish_frame(void) {
    const uint64_t *cycles = frame.cycles;
    if (recording())
        printf("{\"kind\":\"frame\",\"time\":%" PRIu64 ",\"end\":%" PRIu64 ",\"sleep\":%" PRIu64
               ",\"draw\":%" PRIu64 ",\"audio\":%" PRIu64 ",\"gc\":%" PRIu64
               ",\"instructions\":%" PRIu64 ",\"pixels\":%" PRIu64 ",\"windows\":%" PRIu64
               ",\"allocated\":%" PRIu64 ",\"collections\":%" PRIu64 "}\n",
               frame.start, elapsed(), cycles[SLEEPING], cycles[DRAWING], cycles[MIXING],
               cycles[COLLECTING], frame.instructions, pixels_sent, windows_sent, frame.allocated,
               frame.collections);
    start_frame();
    has_frames = true;
    take_due_shots();
}

// With the totals since power-on, so that any two marks bound a measurement.
void report_mark(uint32_t value) {
    account();
    if (recording())
        printf("{\"kind\":\"mark\",\"value\":%u,\"time\":%" PRIu64 ",\"logic\":%" PRIu64
               ",\"draw\":%" PRIu64 ",\"audio\":%" PRIu64 ",\"allocated\":%" PRIu64 "}\n",
               value, elapsed(), total_cycles[RUNNING] + total_cycles[COLLECTING],
               total_cycles[DRAWING], total_cycles[MIXING], total_allocated);
}
