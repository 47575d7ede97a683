/* Makes snapshot files. */
#pragma once

#include "emu/spectrum.h"

#include <libspectrum.h>

/* The machine as libspectrum writes it in that format. With `paging`, as a 128K one. */
GBytes *snapshot_converted(const Spectrum *spectrum, libspectrum_id_t type, int flags, int paging);

/* As a .z80 of version 1 or 2, which libspectrum does not write. */
GBytes *snapshot_as_old_z80(const Spectrum *spectrum, int version, bool packed);
