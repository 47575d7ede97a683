/* libspectrum 1.5 trusts the headers and page lengths in a snapshot, and reads past its buffers
 * when they lie. These checks come first. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PAGE_SIZE_16K = 0x4000 };

/* If the .z80's header is whole and its memory unpacks to the right size, its length without the
 * padding that CP/M and XMODEM add. Otherwise 0. */
size_t z80_whole_length(const uint8_t *bytes, size_t length);

/* Does the .szx hold registers, and does each of its RAM pages unpack to 16K? */
bool szx_pages_are_whole(const uint8_t *bytes, size_t length);
