// How many cycles a basic block takes, with the flash cache.
#include "cpu.h"

enum {
    // Costs in cycles. The miss cost is the calibrated one. It also stands in for
    // flash data reads, of which only the literal pools pass through this cache.
    CACHE_MISS_CYCLES = 9,
    TAKEN_BRANCH_CYCLES = 2,

    // The 4 KB flash cache.
    CACHE_SETS = 64,
    CACHE_WAYS = 4,
    CACHE_LINE_BYTES = 16,

    MAX_LITERAL_LINES = 4,
};

typedef struct {
    uint16_t bytes, instructions, cycles, literal_count;
    uint16_t literal_lines[MAX_LITERAL_LINES];
} Block;

uint32_t fall_through;

static Block blocks[FLASH_SIZE / 2];

static inline void read_cache_line(uint32_t line) {
    static uint16_t tags[CACHE_SETS][CACHE_WAYS];
    static uint8_t victim[CACHE_SETS];
    uint32_t set = line % CACHE_SETS;
    for (int way = 0; way < CACHE_WAYS; way++)
        if (tags[set][way] == line)
            return;
    tags[set][victim[set]] = line;
    victim[set] = (victim[set] + 1) % CACHE_WAYS;
    now += CACHE_MISS_CYCLES;
}

// Thumb instructions are one halfword (a) or two (a, b).
static bool is_wide(uint16_t a) {
    return a >= 0xe800;
}

static bool is_single_load(uint16_t a) {
    return (a & 0xfe10) == 0xf810                          // wide loads
           || (a & 0xf800) == 0x4800                       // literal
           || (a >= 0x5600 && a < 0x6000)                  // register offset
           || (a >= 0x6000 && a < 0xa000 && (a & 0x0800)); // immediate offset
}

static int instruction_cycles(uint16_t a, uint16_t b) {
    if ((a & 0xf600) == 0xb400) // PUSH, POP
        return 1 + __builtin_popcount(a & 0x1ff);
    if ((a & 0xf000) == 0xc000) // LDM, STM
        return 1 + __builtin_popcount(a & 0xff);
    if ((a & 0xfe40) == 0xe800) // wide LDM, STM
        return 1 + __builtin_popcount(b);
    if ((a & 0xfff0) == 0xe8d0 && (b & 0xffe0) == 0xf000) // TBB, TBH
        return 2;
    if ((a & 0xfe40) == 0xe840) // LDRD, STRD
        return 3;
    if ((a & 0xffd0) == 0xfb90) // SDIV, UDIV
        return 5;
    if ((a & 0xfff0) == 0xfb00 && (b & 0xf000) != 0xf000) // MLA, MLS
        return 2;
    if ((a & 0xff20) == 0xed00) // VLDR, VSTR
        return 2;
    if ((a & 0xfe00) == 0xec00 && (a & 0xffe0) != 0xec40) // VLDM, VSTM
        return 1 + (b & 0xff);
    if ((a & 0xffb0) == 0xee80 || ((a & 0xffbf) == 0xeeb1 && (b & 0xc0) == 0xc0)) // VDIV, VSQRT
        return 14;
    if ((a & 0xffa0) == 0xee00 && !(b & 0x10)) // VMLA, VMLS
        return 3;
    return 1;
}

// The address that a PC-relative load reads, or 0 for any other instruction.
static uint32_t literal_address(uint32_t address, uint16_t a, uint16_t b) {
    uint32_t base = (address + 4) & ~3u;
    int sign = (a & 0x80) ? 1 : -1;
    if ((a & 0xf800) == 0x4800) // LDR
        return base + (a & 0xff) * 4;
    if ((a & 0xff7f) == 0xf85f) // wide LDR
        return base + sign * (b & 0xfff);
    if ((a & 0xff3f) == 0xed1f) // VLDR
        return base + sign * (b & 0xff) * 4;
    return 0;
}

static void decode_block(Block *block, uint32_t address, uint32_t bytes) {
    *block = (Block){.bytes = bytes};
    bool after_load = false;
    for (uint32_t end = address + bytes; address < end;) {
        uint32_t word = cpu_word(address);
        uint16_t a = word, b = word >> 16;
        bool load = is_single_load(a);
        // Loads take two cycles, but neighbouring loads overlap.
        block->cycles += load ? (after_load ? 1 : 2) : instruction_cycles(a, b);
        block->instructions++;
        after_load = load;
        uint32_t literal = literal_address(address, a, b);
        if (literal && block->literal_count < MAX_LITERAL_LINES)
            block->literal_lines[block->literal_count++] = literal / CACHE_LINE_BYTES;
        address += is_wide(a) ? 4 : 2;
    }
}

void charge_block(uint32_t address, uint32_t bytes) {
    Block *block = &blocks[address / 2];
    if (block->bytes != bytes)
        decode_block(block, address, bytes);
    instructions += block->instructions;
    now += block->cycles + (address != fall_through ? TAKEN_BRANCH_CYCLES : 0);
    fall_through = address + bytes;
    for (uint32_t line = address / CACHE_LINE_BYTES; line * CACHE_LINE_BYTES < fall_through; line++)
        read_cache_line(line);
    for (int i = 0; i < block->literal_count; i++)
        read_cache_line(block->literal_lines[i]);
}
