// Buttons, shots and the end of the run.
#include "probe.h"

#include <stdio.h>

uint64_t run_length, play_length = NEVER;
bool profiles_play, stops_at_exception;
Schedule button_changes, shots;

static uint64_t play_start = NEVER;

// Play starts with the first sleep, as in the simulator, so that loading uses up no buttons.
void start_play(void) {
    if (!recording() || play_start != NEVER)
        return;
    play_start = elapsed();
    probe_event("loaded");
    if (profiles_play)
        profile_from = play_start;
    if (play_length != NEVER)
        run_length = play_start + play_length;
}

static bool cue_is_due(const Schedule *schedule, uint64_t origin) {
    return started() && origin != NEVER && schedule->next < schedule->count &&
           elapsed() - origin >= schedule->cues[schedule->next].time;
}

uint8_t probe_buttons(void) {
    static uint8_t held;
    while (cue_is_due(&button_changes, play_start)) {
        uint64_t buttons = button_changes.cues[button_changes.next++].buttons;
        held = buttons;
        pads_hold(buttons >> 8);
    }
    return held;
}

static void take_shot(void) {
    char name[40];
    snprintf(name, sizeof name, "shot-%zu.bin", shots.next++);
    write_file(name, screen, sizeof screen);
}

void take_remaining_shots(void) {
    while (shots.next < shots.count)
        take_shot();
}

// Whether the screen is not half of two pictures.
static bool between_pictures(void) {
    return !inside(DRAW) && (!has_frames || !pixels_sent || top->activity == SLEEPING);
}

void take_due_shots(void) {
    while (cue_is_due(&shots, 0) && between_pictures())
        take_shot();
    if (!end_reason && started() && elapsed() >= run_length && between_pictures()) {
        end_reason = "time up";
        take_remaining_shots();
    }
}

// Even an endless loop in Python runs the background tasks. A loop in the firmware's own C does not.
static bool is_stuck_for(uint64_t cycles) {
    return now - last_background > cycles;
}

void probe_tick(void) {
    take_due_shots();
    follow_activity();
    if (top->activity == SLEEPING)
        last_background = now;
    if (is_stuck_for(STUCK_LIMIT)) {
        probe_stop("firmware stuck");
    } else if (!started()) {
        if (now > BOOT_LIMIT)
            probe_stop("code never started");
    } else if (elapsed() >= run_length) {
        cpu_wake();
        if (elapsed() > run_length + WIND_DOWN_LIMIT && !is_stuck_for(WIND_DOWN_LIMIT))
            probe_stop(end_reason ? end_reason : "time up");
    }
}
