/* One line on standard error that shows how far a long job has got, if that is a terminal. */
#pragma once

/* Call as often as is convenient, with a share from 0 to 1. A job that is soon done shows nothing.
 */
void progress_show(const char *doing, float share);

/* Rubs the line out. */
void progress_end();
