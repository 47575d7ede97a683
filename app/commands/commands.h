/* The commands, as docs/commands.md describes them. */
#pragma once

#include "app/options.h"

/* The first is the default. */
extern const Command commands[];
extern const int command_count;

/* nullptr if there is none of that name, which may be nullptr too. */
const Command *command_named(const char *name);

bool command_play(const Options *options, GError **error);
bool command_bench(const Options *options, GError **error);
bool command_info(const Options *options, GError **error);
bool command_run(const Options *options, GError **error);
bool command_rooms(const Options *options, GError **error);
bool command_trace(const Options *options, GError **error);
bool command_render(const Options *options, GError **error);
bool command_models(const Options *options, GError **error);
bool command_sprites(const Options *options, GError **error);
bool command_map(const Options *options, GError **error);
bool command_export(const Options *options, GError **error);
bool command_import(const Options *options, GError **error);
