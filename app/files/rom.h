/* Finds and reads the Spectrum's ROM. */
#pragma once

#include "app/failure.h"
#include "emu/spectrum.h"

/* Resets the machine with the ROM at `chosen` or, if that is nullptr, with the user's 48.rom or
 * else OpenSE. Returns the path that it used, which the caller frees. */
char *rom_install(Spectrum *spectrum, const char *chosen, GError **error);

/* "Sinclair 48K", "OpenSE BASIC" or "unknown". */
const char *rom_name(uint32_t crc);

bool rom_is_sinclairs(const Spectrum *spectrum);

/* Words to follow a file's name, or nullptr if the machine has that ROM. The caller frees them. */
char *rom_mismatch(uint32_t made_under, const Spectrum *spectrum);
