// The real-time counter: the 1024 Hz tick and the wake-up from sleep.
#include "board.h"

static uint64_t tick_due, compare_due = NEVER;

uint64_t rtc_count(void) {
    return now * RTC_HZ / CPU_HZ;
}

static uint64_t rtc_reaches(uint64_t count) {
    return (count * CPU_HZ + RTC_HZ - 1) / RTC_HZ;
}

static void rtc_flag(uint32_t flag) {
    store(RTC_INTFLAG, 2, stored(RTC_INTFLAG, 2) | flag);
    if (stored(RTC_INTENSET, 2) & flag)
        cpu_raise_irq(RTC_IRQ);
}

void rtc_set_compare(uint32_t count) {
    compare_due = rtc_reaches(rtc_count() + (uint32_t)(count - rtc_count()));
    board_due = now;
}

// Does whatever has come due, and notes when the next thing will.
void board_advance(void) {
    if (now >= tick_due) {
        tick_due = rtc_reaches((rtc_count() / RTC_COUNTS_PER_TICK + 1) * RTC_COUNTS_PER_TICK);
        rtc_flag(RTC_TICK_FLAG);
        probe_tick();
    }
    if (now >= compare_due) {
        compare_due = NEVER;
        rtc_flag(RTC_COMPARE_FLAG);
    }
    board_due = tick_due < compare_due ? tick_due : compare_due;
    advance_audio();
}
