#include "render3d/model/words.h"

#include <math.h>
#include <string.h>

G_DEFINE_QUARK(model_error, model_error)

/* Far more than any room or angle needs, and small enough to be counted in an int. */
static const double largest_number = 1e4;

bool words_fail(const Words *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(words->error, MODEL_ERROR, 0, "%s, line %d: %s", words->file, words->line, cause);
    return false;
}

const char *words_take(Words *words, const char *what) {
    if (!*words->next) {
        words_fail(words, "%s is missing", what);
        return NULL;
    }
    return *words->next++;
}

int words_numbers(Words *words, float *values, int most) {
    int count = 0;
    for (; count < most && *words->next; count++, words->next++) {
        char *end = NULL;
        const double value = g_ascii_strtod(*words->next, &end);
        if (*end != '\0' || !(fabs(value) <= largest_number)) {
            break;
        }
        values[count] = (float)value;
    }
    return count;
}

bool words_options(Words *words, const Option *options) {
    while (*words->next) {
        const char *name = *words->next++;
        const Option *option = options;
        while (option->name && strcmp(option->name, name) != 0) {
            option++;
        }
        if (!option->name) {
            return words_fail(words, "\"%s\" means nothing here", name);
        }
        if (option->count == 0) {
            option->values[0] = 1;
        } else if (words_numbers(words, option->values, option->count) != option->count) {
            return words_fail(words, "\"%s\" takes %d number%s", name, option->count,
                              option->count == 1 ? "" : "s");
        }
    }
    return true;
}
