// DMA: display transfers finish at once, and sound is paced by a timer.
#include "board.h"

#include <string.h>

typedef struct {
    uint16_t control, beats;
    uint32_t source_end, destination, next;
} Descriptor;

static struct Voice {
    Descriptor block;
    bool playing, suspended, wants_refill;
    uint64_t due, left_when_suspended;
} voices[AUDIO_CHANNELS];

uint32_t channel_base(int channel) {
    return DMA_FIRST_CHANNEL + channel * DMA_CHANNEL_SIZE;
}

static Descriptor read_descriptor(uint32_t address) {
    Descriptor descriptor = {0};
    const uint8_t *bytes = cpu_memory(address, sizeof descriptor);
    if (bytes)
        memcpy(&descriptor, bytes, sizeof descriptor);
    return descriptor;
}

static Descriptor first_descriptor(int channel) {
    return read_descriptor(stored(DMA_DESCRIPTORS, 4) + channel * sizeof(Descriptor));
}

// The timer that paces a channel, or 0.
static uint32_t channel_timer(int channel) {
    uint32_t trigger = stored(channel_base(channel) + CHANNEL_TRIGGER, 1);
    uint32_t index = (trigger - FIRST_TIMER_TRIGGER) / TRIGGERS_PER_TIMER;
    return channel < AUDIO_CHANNELS && index < COUNT_OF(TIMERS) ? TIMERS[index] : 0;
}

static void start_audio_block(int channel, Descriptor block, uint64_t start) {
    static const int prescalers[] = {1, 2, 4, 8, 16, 64, 256, 1024};
    uint32_t timer = channel_timer(channel);
    uint64_t period = (stored(timer + TIMER_TOP, 2) + 1) * prescalers[stored(timer, 2) >> 8 & 7];
    voices[channel].block = block;
    voices[channel].due = start + (block.beats ? block.beats : 1) * period * CPU_HZ / TIMER_HZ;
    uint8_t *copy = cpu_memory(stored(DMA_WRITE_BACK, 4) + channel * sizeof block, sizeof block);
    if (copy)
        memcpy(copy, &block, sizeof block);
}

// Returns whether the firmware is listening for this channel's blocks.
static bool signal_block_done(int channel) {
    for (int i = 0; i < EVENT_CHANNELS; i++) {
        uint32_t base = EVENT_FIRST_CHANNEL + i * EVENT_CHANNEL_SIZE;
        if ((int)stored(base, 1) == EVENT_FROM_FIRST_DMA_CHANNEL + channel) {
            store(base + EVENT_INTFLAG, 1, EVENT_DETECTED);
            cpu_raise_irq(EVENT_FIRST_IRQ + (i < EVENT_SHARED_IRQ ? i : EVENT_SHARED_IRQ));
            return true;
        }
    }
    return false;
}

static void finish_audio_block(int channel) {
    struct Voice *voice = &voices[channel];
    bool streamed = signal_block_done(channel);
    if (voice->block.next) {
        if (voice->wants_refill) // the next buffer still holds old sound
            probe_event("underrun");
        voice->wants_refill = streamed;
        start_audio_block(channel, read_descriptor(voice->block.next), voice->due);
    } else {
        uint32_t base = channel_base(channel);
        voice->playing = false;
        store(base + CHANNEL_CONTROL, 1, stored(base + CHANNEL_CONTROL, 1) & ~ENABLE);
        store(base + CHANNEL_INTFLAG, 1, FLAG_COMPLETE);
    }
}

void board_audio_refilled(void) {
    for (int channel = 0; channel < AUDIO_CHANNELS; channel++)
        voices[channel].wants_refill = false;
}

void retrigger_timer(uint32_t timer) {
    for (int channel = 0; channel < AUDIO_CHANNELS; channel++) {
        bool enabled = stored(channel_base(channel) + CHANNEL_CONTROL, 1) & ENABLE;
        if (enabled && channel_timer(channel) == timer && !voices[channel].playing) {
            voices[channel] = (struct Voice){.playing = true};
            start_audio_block(channel, first_descriptor(channel), now);
            probe_event("sound");
        }
    }
    board_due = now;
}

static void send_to_panel(Descriptor block) {
    bool advances = block.control & DESCRIPTOR_SOURCE_ADVANCES;
    const uint8_t *bytes = advances ? cpu_memory(block.source_end - block.beats, block.beats)
                                    : cpu_memory(block.source_end, 1);
    for (int i = 0; bytes && i < block.beats; i++)
        panel_receive(bytes[advances ? i : 0]);
}

void dma_channel_write(uint32_t address, unsigned size, uint32_t value) {
    int channel = (address - DMA_FIRST_CHANNEL) / DMA_CHANNEL_SIZE;
    uint32_t base = channel_base(channel), before = stored(address, size);
    struct Voice *voice = channel_timer(channel) ? &voices[channel] : NULL;
    switch (address - base) {
    case CHANNEL_CONTROL:
        store(address, size, value & ~SOFTWARE_RESET);
        if (voice && !(value & ENABLE))
            voice->playing = false;
        if (!voice && (value & ~before & ENABLE)) {
            Descriptor block = first_descriptor(channel);
            if (block.destination == DISPLAY_SERCOM + SERCOM_DATA)
                send_to_panel(block);
        }
        break;
    case CHANNEL_COMMAND:
        if (voice && value == COMMAND_SUSPEND && !voice->suspended) {
            voice->suspended = true;
            voice->left_when_suspended = voice->due > now ? voice->due - now : 0;
            store(base + CHANNEL_INTFLAG, 1, FLAG_SUSPENDED);
        } else if (voice && value == COMMAND_RESUME && voice->suspended) {
            voice->suspended = false;
            voice->due = now + voice->left_when_suspended;
            board_due = now;
        }
        break;
    case CHANNEL_INTFLAG:
        store(address, size, voice ? before & ~value : FLAG_COMPLETE);
        break;
    default:
        store(address, size, value);
    }
}

// Finishes the blocks of sound that have come due, and notes when the next one will.
void advance_audio(void) {
    for (int channel = 0; channel < AUDIO_CHANNELS; channel++) {
        struct Voice *voice = &voices[channel];
        while (voice->playing && !voice->suspended && now >= voice->due)
            finish_audio_block(channel);
        if (voice->playing && !voice->suspended && voice->due < board_due)
            board_due = voice->due;
    }
}
