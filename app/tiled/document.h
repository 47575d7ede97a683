/* Tiled's worlds, maps and tilesets as JSON, whether they were saved as that or as XML.
 *
 * XML has only strings, and users can give a property any type, so read values with these. */
#pragma once

#include "app/failure.h"

#include <jansson.h>

/* The object in that file, or nullptr. The path is added to `paths`. */
json_t *document_read(const char *path, GPtrArray *paths, GError **error);

/* The path of a file that the document at `path` names. The caller frees it. */
char *document_resolve(const char *path, const char *name);

/* NAN if it is not a number, nor a string that spells one. */
double document_number(const json_t *value);

/* The same of a field, which is 0 if it is absent. */
double document_field(const json_t *object, const char *name);

/* Of a field; "" unless that is a string. */
const char *document_text(const json_t *object, const char *name);

/* The value of a custom property, or nullptr. Letter case and spaces round its name are ignored. */
const json_t *document_property(const json_t *object, const char *name);
