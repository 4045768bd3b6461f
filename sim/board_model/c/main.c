// Runs in a folder that holds flash.bin, drive.bin and setup.txt (see read_setup).
// Prints one JSON record a line, with times in cycles since code.py started, and
// leaves those two images and shot-N.bin behind.
#include "probe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The names that setup.txt uses.
static const char *const PROBE_NAMES[PROBE_COUNT] = {
    [RUN_FILE] = "run_file",     [CONSOLE] = "console",
    [EXCEPTION] = "exception",   [SAFE_MODE] = "safe_mode",
    [UNWIND] = "unwind",         [REFRESH] = "refresh",
    [READ_CLOCK] = "read_clock", [DRAW] = "draw",
    [SLEEP] = "sleep",           [BACKGROUND] = "background",
    [ALLOCATE] = "allocate",     [COLLECT] = "collect",
    [REFILL] = "refill",         [CHANGE_NOTE] = "change_note",
    [MARK] = "mark",
};

void write_file(const char *name, const void *data, size_t size) {
    FILE *file = fopen(name, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file)) {
        perror(name);
        exit(2);
    }
}

static FILE *open_input(const char *name) {
    FILE *file = fopen(name, "rb");
    if (!file) {
        perror(name);
        exit(2);
    }
    return file;
}

static void read_image(const char *name, uint8_t *memory, size_t size) {
    FILE *file = open_input(name);
    size_t length = fread(memory, 1, size, file);
    memset(memory + length, 0xff, size - length);
    fclose(file);
}

static void add_cue(Schedule *schedule, uint64_t time, uint64_t buttons) {
    schedule->cues = realloc(schedule->cues, (schedule->count + 1) * sizeof(Cue));
    schedule->cues[schedule->count++] = (Cue){time, buttons};
}

// Each line is a word, an address or a time, and a button mask or 0.
static void read_setup(void) {
    FILE *file = open_input("setup.txt");
    char word[32];
    uint64_t value, mask;
    while (fscanf(file, "%31s %" SCNu64 " %" SCNu64, word, &value, &mask) == 3) {
        if (!strcmp(word, "length"))
            run_length = value;
        else if (!strcmp(word, "play_length"))
            play_length = value;
        else if (!strcmp(word, "accelerometer"))
            accelerometer_address = value;
        else if (!strcmp(word, "pads"))
            pads_hold(mask >> 8);
        else if (!strcmp(word, "profile"))
            profile_from = value;
        else if (!strcmp(word, "profile_play"))
            profiles_play = true;
        else if (!strcmp(word, "stop_at_exception"))
            stops_at_exception = true;
        else if (!strcmp(word, "cuts"))
            reports_cuts = true;
        else if (!strcmp(word, "buttons"))
            add_cue(&button_changes, value, mask);
        else if (!strcmp(word, "shot"))
            add_cue(&shots, value, 0);
        else if (!strcmp(word, "mem_free"))
            mem_free_function = value;
        else if (!strcmp(word, "background_queue"))
            background_queue = value;
        else if (!strcmp(word, "collect"))
            collect_function = value;
        for (int probe = NO_PROBE + 1; probe < PROBE_COUNT; probe++)
            if (!strcmp(word, PROBE_NAMES[probe]) && value < FLASH_SIZE)
                probe_at[value / 2] = probe;
    }
    fclose(file);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    read_image("flash.bin", flash, FLASH_SIZE);
    read_image("drive.bin", drive, DRIVE_SIZE);
    read_setup();
    cpu_init();
    board_init();
    cpu_run();

    take_remaining_shots();
    write_file("flash.bin", flash, FLASH_SIZE);
    write_file("drive.bin", drive, DRIVE_SIZE);
    for (int i = 0; i < FLASH_SIZE / 2; i++)
        if (cycles_by_address[i])
            printf("{\"kind\":\"profile\",\"address\":%d,\"cycles\":%" PRIu64 "}\n", i * 2,
                   cycles_by_address[i]);
    printf("{\"kind\":\"end\",\"time\":%" PRIu64 ",\"reason\":\"%s\",\"address\":%u}\n",
           elapsed() < run_length ? elapsed() : run_length, end_reason, cpu_register(UC_ARM_REG_PC));
    return 0;
}
