#include "emu/basic.h"

#include <string.h>

enum { LAST_K = 0x5C08, ERR_NR = 0x5C3A, FLAGS = 0x5C3B, ERR_SP = 0x5C3D, NEW_KEY = 0x20 };
enum { BOOT_FRAMES = 120, FRAMES_PER_KEY = 5 };

static void run_frames(Spectrum *spectrum, uint64_t frames) {
    spectrum_run(spectrum, (spectrum->frames + frames) * TSTATES_PER_FRAME, (Probes){});
}

void basic_enter_load(Spectrum *spectrum, bool code) {
    uint8_t rom[ROM_SIZE];
    memcpy(rom, spectrum->memory, ROM_SIZE);
    spectrum_reset(spectrum, rom);
    run_frames(spectrum, BOOT_FRAMES);
    for (const char *next = code ? "\xEF\"\"\xAF\r" : "\xEF\"\"\r"; *next; next++) {
        run_frames(spectrum, FRAMES_PER_KEY);
        spectrum->memory[LAST_K] = (uint8_t)*next;
        spectrum->memory[FLAGS] |= NEW_KEY;
    }
}

uint16_t basic_report_address(const Spectrum *spectrum) {
    return memory_word(spectrum->memory, memory_word(spectrum->memory, ERR_SP));
}

char basic_report(const Spectrum *spectrum) {
    static const char codes[] = "0123456789ABCDEFGHIJKLMNOPQR";
    const uint8_t number = (uint8_t)(spectrum->memory[ERR_NR] + 1);
    return number < strlen(codes) ? codes[number] : '?';
}
