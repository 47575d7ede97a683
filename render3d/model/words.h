/* One statement of a model file, read a word at a time. Errors name the file and the line. */
#pragma once

#include "render3d/mesh.h"

#include <glib.h>

#define MODEL_ERROR model_error_quark()
GQuark model_error_quark();

typedef struct {
    const char *file;
    int line;
    char **next; /* ends in nullptr */
    GError **error;
} Words;

enum { ONE_WORD = -1 };

/* A word that may follow a statement, and what it takes: `count` floats; nothing, which sets one
 * float to 1; or ONE_WORD, which sets a `const char *`. */
typedef struct {
    const char *name;
    int count;
    void *values;
} Option;

/* The words of a line, in lower case and without its comment, ending in nullptr. They are left in
 * the line; the caller frees the list. */
char **words_split(char *line);

/* Sets the error, and returns false. */
bool words_fail(const Words *words, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The next word; nullptr, with the error set, if there is none. `what` says what was expected. */
const char *words_take(Words *words, const char *what);

/* Takes numbers for as long as they come, up to `most`. Returns how many, or -1 with the
 * error set if one is mistyped. */
int words_numbers(Words *words, float *values, int most);

typedef struct {
    float least, most;
    bool whole;
} Range;

/* False, with the error set, if the value is outside the range. */
bool words_within(const Words *words, const char *what, float value, Range range);

/* Takes all the remaining words as options, from a list that ends in a nullptr name. */
bool words_options(Words *words, const Option *options);

/* Takes #RRGGBB, as linear light. */
bool words_colour(Words *words, vec3s *colour);
