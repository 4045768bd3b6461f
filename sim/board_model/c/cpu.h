// What cpu.c and cycles.c share.
#pragma once

#include "model.h"

extern uint32_t fall_through; // the address after the last block

// cycles.c
void charge_block(uint32_t address, uint32_t bytes);
