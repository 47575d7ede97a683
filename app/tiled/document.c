#include "app/tiled/document.h"

#include "app/files/input.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

enum { MOST_DEPTH = 64 };

/* The list that an XML element is in when the same file is JSON, and the type that it has there. */
static const struct {
    const char *element, *list, *type;
} lists[] = {
    {"objectgroup", "layers", "objectgroup"},
    {"group", "layers", "group"},
    {"layer", "layers", "tilelayer"},
    {"object", "objects", nullptr},
    {"property", "properties", nullptr},
    {"tileset", "tilesets", nullptr},
    {"tile", "tiles", nullptr},
};

static void add_to_parent(json_t *parent, const char *element, json_t *child) {
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        if (strcmp(element, lists[i].element) != 0) {
            continue;
        }
        if (!json_is_array(json_object_get(parent, lists[i].list))) {
            json_object_set_new(parent, lists[i].list, json_array());
        }
        if (lists[i].type) {
            json_object_set_new(child, "type", json_string(lists[i].type));
        }
        json_array_append(json_object_get(parent, lists[i].list), child);
    }
}

/* `open` has the root, and then each element that has not ended. */
static void start_element(GMarkupParseContext *, const char *element, const char **names,
                          const char **values, void *open, GError **error) {
    json_t *parent = json_array_get(open, json_array_size(open) - 1);
    if (json_array_size(open) > MOST_DEPTH) {
        fail(error, "it is nested more than %d deep", MOST_DEPTH);
        return;
    }
    if (parent && strcmp(element, "properties") == 0) {
        json_array_append(open, parent);
        return;
    }
    json_t *child = json_object();
    for (; *names; names++, values++) {
        json_object_set_new(child, *names, json_string(*values));
    }
    if (parent) {
        add_to_parent(parent, element, child);
    } else {
        json_array_append(open, child);
    }
    json_array_append_new(open, child);
}

static void end_element(GMarkupParseContext *, const char *, void *open, GError **) {
    json_array_remove(open, json_array_size(open) - 1);
}

/* A property of several lines is the element's text. */
static void take_text(GMarkupParseContext *context, const char *text, gsize length, void *open,
                      GError **) {
    if (length > 0 && g_strcmp0(g_markup_parse_context_get_element(context), "property") == 0) {
        json_object_set_new(json_array_get(open, json_array_size(open) - 1), "value",
                            json_stringn(text, length));
    }
}

static json_t *parse_xml(const char *text, GError **error) {
    static const GMarkupParser parser = {start_element, end_element, take_text, nullptr, nullptr};
    json_auto_t *open = json_array();
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, open, nullptr);
    if (!g_markup_parse_context_parse(context, text, -1, error) ||
        !g_markup_parse_context_end_parse(context, error)) {
        return nullptr;
    }
    return json_array_size(open) ? json_incref(json_array_get(open, 0)) : json_object();
}

static json_t *parse(GBytes *bytes, GError **error) {
    g_auto(GStrv) lines = text_lines(bytes);
    if (!lines) {
        fail(error, "it is not UTF-8 text");
        return nullptr;
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    if (text[strspn(text, " \t\n")] == '<') {
        return parse_xml(text, error);
    }
    json_error_t cause;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &cause);
    if (!json) {
        fail(error, "line %d: %s", cause.line, cause.text);
    }
    return json;
}

json_t *document_read(const char *path, GPtrArray *paths, GError **error) {
    g_ptr_array_add(paths, g_strdup(path));
    g_autoptr(GBytes) bytes = input_read(path, error);
    g_autoptr(GError) cause = nullptr;
    json_t *json = bytes ? parse(bytes, &cause) : nullptr;
    if (cause) {
        fail(error, "%s: is not a file of Tiled's, or is damaged (%s). Save it again from Tiled",
             path, g_strdelimit(cause->message, "\n", ' '));
    }
    return json;
}

char *document_resolve(const char *path, const char *name) {
    g_autofree char *folder = g_path_get_dirname(path);
    return g_path_is_absolute(name) || strcmp(folder, ".") == 0
               ? g_strdup(name)
               : g_build_filename(folder, name, nullptr);
}

double document_number(const json_t *value) {
    if (!json_is_string(value)) {
        return json_is_number(value) ? json_number_value(value) : NAN;
    }
    char *end = nullptr;
    const double number = g_ascii_strtod(json_string_value(value), &end);
    return end > json_string_value(value) && !end[strspn(end, " \t\n")] ? number : NAN;
}

double document_field(const json_t *object, const char *name) {
    const json_t *value = json_object_get(object, name);
    return value ? document_number(value) : 0;
}

const char *document_text(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

const json_t *document_property(const json_t *object, const char *name) {
    size_t i = 0;
    const json_t *property = nullptr;
    json_array_foreach(json_object_get(object, "properties"), i, property) {
        g_autofree char *typed = g_strdup(document_text(property, "name"));
        if (g_ascii_strcasecmp(g_strstrip(typed), name) == 0) {
            return json_object_get(property, "value");
        }
    }
    return nullptr;
}
