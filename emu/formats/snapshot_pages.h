/* libspectrum 1.5 trusts the headers and page lengths in a snapshot, and reads past its buffers
 * when they lie. These checks come first. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

enum { PAGE_SIZE_16K = 0x4000 };

/* If the .z80's header is whole and its memory unpacks to the right size, its length without the
 * padding that CP/M and XMODEM add. Otherwise 0. */
size_t z80_whole_length(const uint8_t *bytes, size_t length);

/* In an .szx's creator chunk, this comes before the ROM's CRC-32 in hexadecimal. */
#define SZX_ROM_NOTE "rom-crc32: "

/* The .szx without the chunks of hardware that we lack, which libspectrum would unpack without
 * limit. nullptr unless it holds registers, and each of its RAM pages unpacks to 16K. Sets
 * `rom_crc` if the file gives one. */
GBytes *szx_essentials(const uint8_t *bytes, size_t length, uint32_t *rom_crc);
