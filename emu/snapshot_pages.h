/* libspectrum 1.5 trusts the headers and page lengths in a snapshot, and reads past its buffers
 * when they lie. These checks come first. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PAGE_SIZE_16K = 0x4000 };

/* Is the .z80's header whole, and does its memory unpack to the right size? */
bool z80_pages_are_whole(const uint8_t *bytes, size_t length);

/* Does the .szx hold registers, and does each of its RAM pages unpack to 16K? */
bool szx_pages_are_whole(const uint8_t *bytes, size_t length);
