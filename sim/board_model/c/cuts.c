// Reports what the two flash memories would hold if the power failed just after an erase.
#include "board.h"

#include <stdio.h>
#include <string.h>

bool reports_cuts;
static bool has_reported;

// Prints each sector that differs from the last report's. The first report has them all.
static void print_changes(const char *name, const uint8_t *memory, uint8_t *before, size_t size) {
    for (size_t at = 0; at < size; at += CHIP_SECTOR_SIZE) {
        if (has_reported && !memcmp(memory + at, before + at, CHIP_SECTOR_SIZE))
            continue;
        memcpy(before + at, memory + at, CHIP_SECTOR_SIZE);
        printf(",\"%s %zu\":\"", name, at);
        for (size_t i = 0; i < CHIP_SECTOR_SIZE; i++)
            printf("%02x", memory[at + i]);
        printf("\"");
    }
}

void report_cut(void) {
    static uint8_t drive_before[DRIVE_SIZE], nvm_before[NVM_BLOCK_SIZE];
    if (!reports_cuts)
        return;
    printf("{\"kind\":\"cut\"");
    print_changes("drive", drive, drive_before, DRIVE_SIZE);
    print_changes("nvm", flash + FLASH_SIZE - NVM_BLOCK_SIZE, nvm_before, NVM_BLOCK_SIZE);
    printf("}\n");
    has_reported = true;
}
