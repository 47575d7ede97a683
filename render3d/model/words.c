#include "render3d/model/words.h"

#include <math.h>
#include <string.h>

G_DEFINE_QUARK(model_error, model_error)

/* Far more than any room or angle needs, and small enough to be counted in an int. */
static const double largest_number = 1e4;

/* A # begins a comment, except where the statement takes a colour. */
static bool begins_comment(const char *word, const GPtrArray *before) {
    const char *first = before->len ? before->pdata[0] : "";
    const bool colour_due =
        strcmp(first, "material") == 0
            ? before->len == 2
            : before->len == 1 && (strcmp(first, "light") == 0 || strcmp(first, "particles") == 0);
    return word[0] == '#' && !colour_due;
}

char **words_split(char *line) {
    static const char separators[] = " \t,;";
    for (char *letter = line; *letter; letter++) {
        *letter = g_ascii_tolower(*letter);
    }
    GPtrArray *words = g_ptr_array_new();
    char *rest = NULL;
    for (char *word = strtok_r(line, separators, &rest); word && !begins_comment(word, words);
         word = strtok_r(NULL, separators, &rest)) {
        g_ptr_array_add(words, word);
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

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
        if (option->count == ONE_WORD) {
            *(const char **)option->values = words_take(words, "a name");
            if (!*(const char **)option->values) {
                return false;
            }
        } else if (option->count == 0) {
            *(float *)option->values = 1;
        } else if (words_numbers(words, option->values, option->count) != option->count) {
            return words_fail(words, "\"%s\" takes %d number%s", name, option->count,
                              option->count == 1 ? "" : "s");
        }
    }
    return true;
}
