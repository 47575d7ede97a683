/* Finds and reads the Spectrum's ROM. */
#pragma once

#include "app/failure.h"
#include "emu/spectrum.h"

/* Resets the machine with the ROM at `chosen` or, if that is NULL, with the user's 48.rom or else
 * OpenSE. Returns the path that it used, which the caller frees. */
char *rom_install(Spectrum *spectrum, const char *chosen, GError **error);

uint32_t rom_crc(const Spectrum *spectrum);

/* "Sinclair 48K", "OpenSE BASIC" or "unknown". */
const char *rom_name(const Spectrum *spectrum);
