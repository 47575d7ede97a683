#include "app/commands/commands.h"

const Command commands[] = {
    {"play", PLAY, "[GAME]", "Play in a window. F1 there is help.", command_play},
    {"info", INFO, "GAME", "Say what a file holds, and which ROM is in use.", command_info},
    {"run", RUN, "GAME --frames N", "Run any 48K program, and save its state, screen or sound.",
     command_run},
    {"rooms", ROOMS, "GAME", "List the rooms and their objects.", command_rooms},
    {"trace", TRACE, "GAME --ticks N", "Print every object at each tick, as lines of JSON.",
     command_trace},
    {"render", RENDER, "GAME -o FILE.png", "Draw a room.", command_render},
    {"sprites", SPRITES, "GAME -o DIR", "Save every sprite and wall texture, with a contact sheet.",
     command_sprites},
    {"map", MAP, "GAME -o FILE", "Draw the castle as one .png, or as an .html atlas.", command_map},
    {"export", EXPORT, "GAME -o FILE",
     "Save a room or the castle as a .glb model, or a Tiled .world.", command_export},
    {"import", IMPORT, "FILE.world --into GAME -o FILE.szx",
     "Put a castle edited in Tiled into a new snapshot.", command_import},
    {"models", MODELS, "GAME", "Show each model beside its sprite, and say how well it fits.",
     command_models},
    {"bench", BENCH, "GAME", "Time the emulation and the frames, as JSON.", command_bench},
};
const int command_count = G_N_ELEMENTS(commands);

const Command *command_named(const char *name) {
    for (const Command *command = commands; command < commands + command_count; command++) {
        if (g_strcmp0(command->name, name) == 0) {
            return command;
        }
    }
    return nullptr;
}
