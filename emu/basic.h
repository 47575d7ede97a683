/* What the Sinclair ROM and OpenSE have in common, for starting a tape and seeing how it went. */
#pragma once

#include "emu/spectrum.h"

/* Switches on, and enters LOAD "" or LOAD ""CODE. The keywords go in as the editor's own codes and
 * not as keys, since OpenSE has no one-key keywords. */
void basic_enter_load(Spectrum *spectrum, bool code);

/* While a command runs: the address that BASIC comes to when it ends, well or badly. */
uint16_t basic_report_address(const Spectrum *spectrum);

/* There: the digit or letter of the report, as the Sinclair ROM shows it. */
char basic_report(const Spectrum *spectrum);
