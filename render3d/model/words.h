/* One statement of a model file, read a word at a time. Errors name the file and the line. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define MODEL_ERROR model_error_quark()
GQuark model_error_quark(void);

typedef struct {
    const char *file;
    int line;
    char **next; /* ends in NULL */
    GError **error;
} Words;

/* A word that may follow a statement, and the numbers that it takes. */
typedef struct {
    const char *name;
    int count;
    float *values; /* with a count of 0, set to 1 */
} Option;

/* Sets the error, and returns false. */
bool words_fail(const Words *words, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The next word; NULL, with the error set, if there is none. `what` says what was expected. */
const char *words_take(Words *words, const char *what);

/* Takes numbers for as long as they come, up to `most`. Returns how many. */
int words_numbers(Words *words, float *values, int most);

/* Takes all the remaining words as options, from a list that ends in a NULL name. */
bool words_options(Words *words, const Option *options);
