// Flash: the microcontroller's own (nvm) and the drive's QSPI chip.
#include "board.h"

#include <string.h>

// Page data is stored straight into flash[], so only the erase changes it here.
void nvm_command(uint32_t command) {
    if (command == NVM_ERASE_BLOCK) {
        uint32_t block = stored(NVM_ADDRESS, 4) % FLASH_SIZE / NVM_BLOCK_SIZE;
        memset(flash + block * NVM_BLOCK_SIZE, 0xff, NVM_BLOCK_SIZE);
        probe_event("nvm");
        report_cut();
        now += NVM_ERASE_CYCLES;
    } else if (command == NVM_WRITE_PAGE) {
        now += NVM_PAGE_CYCLES;
    }
}

void erase_drive_sector(void) {
    uint32_t sector = stored(QSPI_ADDRESS, 4) % DRIVE_SIZE / CHIP_SECTOR_SIZE;
    memset(drive + sector * CHIP_SECTOR_SIZE, 0xff, CHIP_SECTOR_SIZE);
    probe_erase(sector);
    report_cut();
    now += DRIVE_ERASE_CYCLES;
}

uint64_t drive_read(uc_engine *engine, uint64_t offset, unsigned size, void *unused) {
    switch (stored(QSPI_COMMAND, 1)) {
    case CHIP_IDENTIFY:
        return CHIP_GD25Q16 >> 8 * (offset % 4);
    case CHIP_STATUS_LOW:
        return 0;
    case CHIP_STATUS_HIGH:
        return CHIP_QUAD_ENABLED;
    }
    uint32_t value = 0;
    memcpy(&value, drive + offset, size);
    now += DRIVE_READ_BYTE_CYCLES * size;
    return value;
}

void drive_write(uc_engine *engine, uint64_t offset, unsigned size, uint64_t value,
                 void *unused) {
    if (stored(QSPI_COMMAND, 1) == CHIP_PROGRAM) {
        memcpy(drive + offset, &value, size);
        now += DRIVE_WRITE_BYTE_CYCLES * size;
    }
}
