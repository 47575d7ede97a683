/* Runs programs as a user would, in a scratch folder that each test has to itself. */
#pragma once

#include "emu/spectrum.h"

/* For a suite's .init and .fini: the scratch folder is the current one in between. */
void scratch_enter();
void scratch_leave();

/* Runs a line of shell, in which `filmation` is the program under test, and asserts that it
 * succeeds. Returns its output. */
char *shell_ok(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These expect it to succeed, and to print those words or that number. */
void expect_output(const char *line, const char *words);
void expect_count(const char *line, int count);

/* As expect_output, counting the last command's messages too. */
void expect_said(const char *line, const char *words);

/* Asserts that the line exits with `status`, and prints only one line, which holds `words`. */
void expect_failure(int status, const char *words, const char *line);

/* Skips the test, saying that this file or program is missing. */
void skip_without(const char *what);

/* Skips the test unless that program is installed. */
void need_program(const char *name);

/* Links a file from the user's games folder into the scratch folder, or skips the test. */
void link_real_file(const char *name, const char *link);

void write_file(const char *path, GBytes *bytes);
GBytes *read_file(const char *path);
void save_machine(const char *path, const Spectrum *spectrum);
