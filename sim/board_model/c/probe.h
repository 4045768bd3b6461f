// What the files that watch the firmware share. Times are in cycles.
#pragma once

#include "model.h"

enum {
    MAX_SPANS = 64,
    HEAP_BLOCK_BYTES = 16,
    PYTHON_NONE = 14, // the object's bit pattern
    FILE_STEM_BYTES = 5,
};
#define BOOT_LIMIT (10 * CPU_HZ)
#define STUCK_LIMIT (5 * CPU_HZ)
#define TRACEBACK_TIME CPU_HZ // enough to print one
#define WIND_DOWN_LIMIT (2 * CPU_HZ)

typedef enum {
    NO_PROBE,
    RUN_FILE,
    CONSOLE,
    EXCEPTION,
    SAFE_MODE,
    UNWIND,
    REFRESH,
    READ_CLOCK,
    DRAW,
    SLEEP,
    BACKGROUND,
    ALLOCATE,
    COLLECT,
    REFILL,
    CHANGE_NOTE,
    MARK,
    PROBE_COUNT,
} Probe;

typedef enum { RUNNING, DRAWING, MIXING, COLLECTING, SLEEPING, ACTIVITY_COUNT } Activity;

// A watched call that has not returned yet.
typedef struct {
    Probe probe;
    Activity activity;
    uint32_t return_address, stack;
} Span;

// Something to do at a given time: set the buttons or take a shot.
typedef struct {
    uint64_t time;
    uint64_t buttons;
} Cue;

typedef struct {
    Cue *cues;
    size_t count, next;
} Schedule;

typedef struct {
    uint64_t start, cycles[ACTIVITY_COUNT];
    uint64_t instructions, allocated, collections;
} Frame;

extern uint32_t collect_function, mem_free_function, background_queue;
extern uint64_t code_start, run_length, play_length, profile_from;
extern uint64_t cycles_by_address[FLASH_SIZE / 2];
extern Schedule button_changes, shots;
extern Span *top; // the innermost watched call
extern Frame frame;
extern uint64_t total_allocated;
extern uint64_t last_background; // when the firmware last looked after its background tasks
extern bool has_frames, profiles_play, stops_at_exception;
extern const char *end_reason;

// probe.c
bool inside(Probe probe);

// frames.c
bool started(void);
uint64_t elapsed(void);
bool recording(void);
void account(void);
void follow_activity(void);
void start_frame(void);
void finish_frame(void);
void report_mark(uint32_t value);

// cues.c
void start_play(void);
void take_remaining_shots(void);
void take_due_shots(void);

// main.c
void write_file(const char *name, const void *data, size_t size);
