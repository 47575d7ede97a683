#include "render3d/model/effects.h"

enum { MAX_LIGHTS = 4, MAX_PARTICLES = 256 };

bool effects_parse_light(Model *model, Words *words) {
    Light light = {.reach = 48};
    float strength = 1;
    if (!words_colour(words, &light.colour) ||
        !words_options(words, (Option[]){{"at", 3, light.at.raw},
                                         {"strength", 1, &strength},
                                         {"reach", 1, &light.reach},
                                         {"flicker", 1, &light.flicker},
                                         {0}})) {
        return false;
    }
    if (model->lights->len == MAX_LIGHTS) {
        return words_fail(words, "a model has at most %d lights", MAX_LIGHTS);
    }
    light.at = from_game_units(light.at);
    light.colour = glms_vec3_scale(light.colour, strength);
    g_array_append_val(model->lights, light);
    return true;
}

bool effects_parse_particles(Model *model, Words *words) {
    Emitter emitter = {.joint = model->joint_count - 1, .size = 1};
    float strength = 1;
    float count = 1;
    if (!words_colour(words, &emitter.colour) ||
        !words_options(words, (Option[]){{"count", 1, &count},
                                         {"strength", 1, &strength},
                                         {"at", 3, emitter.at.raw},
                                         {"spread", 3, emitter.spread.raw},
                                         {"rise", 1, &emitter.rise},
                                         {"swirl", 1, &emitter.swirl},
                                         {"life", 1, &emitter.life},
                                         {"size", 1, &emitter.size},
                                         {"star", 0, &emitter.star},
                                         {0}})) {
        return false;
    }
    emitter.count = (int)count;
    int total = emitter.count;
    for (guint i = 0; i < model->emitters->len; i++) {
        total += g_array_index(model->emitters, Emitter, i).count;
    }
    if (total > MAX_PARTICLES) {
        return words_fail(words, "a model has at most %d particles", MAX_PARTICLES);
    }
    emitter.at = from_game_units(emitter.at);
    emitter.colour = glms_vec3_scale(emitter.colour, strength);
    g_array_append_val(model->emitters, emitter);
    return true;
}
