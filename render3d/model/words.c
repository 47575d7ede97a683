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
    char *rest = nullptr;
    for (char *word = strtok_r(line, separators, &rest); word && !begins_comment(word, words);
         word = strtok_r(nullptr, separators, &rest)) {
        g_ptr_array_add(words, word);
    }
    g_ptr_array_add(words, nullptr);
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
        return nullptr;
    }
    return *words->next++;
}

int words_numbers(Words *words, float *values, int most) {
    int count = 0;
    for (; count < most && *words->next; count++, words->next++) {
        const char *word = *words->next;
        char *end = nullptr;
        const double value = g_ascii_strtod(word, &end);
        if (g_ascii_isalpha(word[0])) {
            break;
        }
        if (*end != '\0' || !(fabs(value) <= largest_number)) {
            words_fail(words, "\"%.40s\" is not a number from -%g to %g", word, largest_number,
                       largest_number);
            return -1;
        }
        values[count] = (float)value;
    }
    return count;
}

bool words_within(const Words *words, const char *what, float value, Range range) {
    return (value >= range.least && value <= range.most &&
            (!range.whole || value == floorf(value))) ||
           words_fail(words, "%s is a %snumber from %g to %g, not %g", what,
                      range.whole ? "whole " : "", range.least, range.most, value);
}

/* An option means the same in every statement that has it. The range is for its first number. */
static bool is_in_range(const Words *words, const Option *option) {
    static const struct {
        const char *name;
        Range range;
    } ranges[] = {
        {"ink", {0, 1, false}},       {"shine", {0, 1, false}},    {"metal", {0, 1, false}},
        {"worn", {0, 1, false}},      {"flicker", {0, 1, false}},  {"glow", {0, 16, false}},
        {"strength", {0, 32, false}}, {"reach", {1, 1000, false}}, {"size", {0, 100, false}},
        {"life", {0, 1000, false}},   {"bevel", {0, 100, false}},  {"sides", {3, 48, true}},
        {"ring", {1, 256, true}},     {"row", {1, 256, true}},     {"count", {1, 256, true}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        if (strcmp(ranges[i].name, option->name) == 0) {
            return words_within(words, option->name, *(float *)option->values, ranges[i].range);
        }
    }
    return true;
}

static bool take_values(Words *words, const Option *option) {
    if (option->count == ONE_WORD) {
        *(const char **)option->values = words_take(words, "a name");
        return *(const char **)option->values != nullptr;
    }
    if (option->count == 0) {
        *(float *)option->values = 1;
        return true;
    }
    const int count = words_numbers(words, option->values, option->count);
    if (count >= 0 && count != option->count) {
        return words_fail(words, "\"%s\" takes %d number%s", option->name, option->count,
                          option->count == 1 ? "" : "s");
    }
    return count >= 0 && is_in_range(words, option);
}

bool words_options(Words *words, const Option *options) {
    guint32 given = 0;
    while (*words->next) {
        const char *name = *words->next++;
        const Option *option = options;
        while (option->name && strcmp(option->name, name) != 0) {
            option++;
        }
        if (!option->name || (given >> (option - options) & 1)) {
            return words_fail(words, "\"%.40s\" %s", name,
                              option->name ? "is given twice" : "means nothing here");
        }
        given |= 1U << (option - options);
        if (!take_values(words, option)) {
            return false;
        }
    }
    return true;
}

bool words_colour(Words *words, vec3s *colour) {
    const char *word = words_take(words, "a colour such as #c08040");
    guint64 hex = 0;
    if (word && (strlen(word) != 7 || word[0] != '#' ||
                 !g_ascii_string_to_unsigned(word + 1, 16, 0, 0xFFFFFF, &hex, nullptr))) {
        return words_fail(words, "\"%s\" is not a colour such as #c08040", word);
    }
    *colour = colour_from_hex((uint32_t)hex);
    return word != nullptr;
}
