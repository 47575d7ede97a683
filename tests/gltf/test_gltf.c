/* `export` to .glb, as read by Khronos's validator, by Assimp and by jq. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <stb_image_write.h>

static void set_up() {
    scratch_enter();
    need_program("jq");
    link_real_file(PUBLIC_Z80, "game.z80");
}

TestSuite(gltf, .init = set_up, .fini = scratch_leave);

/* Writes NAME.glb, and its JSON as NAME.json. */
static void export_as(const char *name, const char *arguments) {
    g_free(shell_ok("f=%s; filmation export %s -o $f.glb && "
                    "tail -c +21 $f.glb | head -c $(($(od -An -tu4 -j12 -N4 $f.glb))) > $f.json",
                    name, arguments));
}

static void expect_true(const char *name, const char *filter) {
    g_free(shell_ok("jq -e '%s' %s.json", filter, name));
}

Test(gltf, the_castle_holds_every_object_in_its_place_and_is_valid) {
    export_as("castle", "game.z80");
    g_free(shell_ok(
        "filmation rooms game.z80 --format json | jq -e --slurpfile glb castle.json '"
        "def facts: map({graphic, kind, position, size, mirrored}); $glb[0].nodes as $nodes | "
        "[.rooms[] | [.id, .colour, (.objects | facts)]] == [$nodes[] | select(.extras.id) | "
        "[.extras.id, .extras.colour, ([$nodes[.children[]].extras // empty] | facts)]]'"));
    expect_true("castle", "[.nodes[] | select(.extras.graphic)] | length == 3550 and "
                          "all(.mesh or .extras.kind == \"legs\" or .extras.kind == \"brew\")");
    /* A wall patch is set back by a hair, and a ball's pose lifts it. */
    expect_true("castle",
                "all(.nodes[] | select(.extras.graphic); .extras.position as [$x, $y, $z] | "
                ".translation | [.[0] - ($x - 128) / 14, .[1] - ($z - 128) * 0.8165 / 14, "
                ".[2] + ($y - 128) / 14] | map(fabs) | max < 0.15)");
    expect_true("castle",
                "[.nodes[] | {(.name): .translation}] | add | [.[\"room 0x00\", \"room 0x10\"] | "
                "map(. * 14 | round)] == [[-1320, 0, 1320], [-1320, 0, 1144]]");
    expect_true("castle", "[.nodes[].name] | length == (unique | length)");
    /* A mesh for each ink, and one set of points for them all. */
    expect_true("castle",
                ".meshes as $meshes | [.nodes[] | select(.extras.kind == \"block\").mesh] "
                "| length > 500 and (unique | length == 4 and "
                "(map($meshes[.].primitives[0].attributes) | unique | length == 1))");
    g_free(shell_ok("test $(wc -c < castle.glb) -lt 20000000"));
    expect_valid_glb("castle");
    need_program("assimp");
    g_free(shell_ok("assimp info castle.glb | grep -q 'room 0xFF'"));
}

/* The box round what an OBJ file has under that name. */
static void measure(const char *name, float box[6]) {
    g_autofree char *text =
        shell_ok("awk '$1 == \"v\" { n++; for (a = 0; a < 3; a++) v[n, a] = $(a + 2) } "
                 "$1 == \"g\" { on = /%s/ } $1 == \"f\" && on { for (k = 2; k <= NF; k++) "
                 "for (a = 0; a < 3; a++) { p = v[int($k), a] + 0; "
                 "if (!(a in low) || p < low[a]) low[a] = p; if (!(a in high) || p > high[a]) "
                 "high[a] = p } } "
                 "END { print low[0], low[1], low[2], high[0], high[1], high[2] }' room.obj",
                 name);
    char *next = text;
    for (int i = 0; i < 6; i++) {
        box[i] = (float)g_ascii_strtod(next, &next);
    }
}

Test(gltf, assimp_finds_a_room_upright_and_in_metres) {
    need_program("assimp");
    export_as("room", "game.z80 --room 88");
    /* Assimp 5.2 cannot copy a node's extras or light, and -ptv does away with the nodes. */
    g_free(shell_ok("assimp info room.glb && assimp export room.glb room.obj -ptv"));
    float box[6];
    measure("floor", box);
    cr_expect(box[1] == 0 && box[4] == 0 && box[3] > 4 && box[0] == -box[3]);
    measure("wizard", box);
    cr_expect_float_eq(box[1], 0, 0.1);
    cr_expect_float_eq(box[4], 2.2, 0.1, "with his hat he is %f m tall", box[4]);
    cr_expect(box[0] > 0.5 && box[2] > 0.5, "he stands south-east of the middle");
    measure("torch", box);
    cr_expect(box[1] > 1.5 && box[0] < -4.4 && box[2] < -4.4 && box[3] < 2.5 && box[5] < 2.5,
              "torches hang on the north and the west walls alone");
}

Test(gltf, a_room_has_its_ink_textures_flames_lights_and_camera) {
    export_as("room", "game.z80 --room 88");
    expect_true("room", "[.nodes[].extras.id // empty] == [\"0x88\"]");
    expect_true("room", ".nodes[] | select(.name == \"0x88 12 wizard\").extras | .slot == 12 and "
                        ".behaviour == [\"deadly\", \"moving\"]");
    /* The room's ink is yellow. */
    expect_true("room", ".materials[.meshes[] | select(.name == \"block\").primitives[0].material]"
                        ".pbrMetallicRoughness | .baseColorTexture and "
                        "(.baseColorFactor | .[0] > 2 * .[2] and .[1] > 2 * .[2])");
    expect_true("room",
                "[.materials[.meshes[] | select(.name == \"torch\").primitives[].material]]"
                " | any(.emissiveFactor) and any(.pbrMetallicRoughness.metallicFactor > 0)");
    expect_true("room", "(.cameras | length == 1) and ([.extensions.KHR_lights_punctual.lights[]"
                        ".type] | unique == [\"directional\", \"point\"])");
    expect_valid_glb("room");
}

Test(gltf, a_save_gives_the_same_file) {
    g_autofree Game *game = start_real_game();
    visit_room(game, 0x5E);
    save_machine("save.szx", &game->spectrum);
    g_free(shell_ok("filmation export game.z80 --room 5E -o a.glb && "
                    "filmation export save.szx --room 5E -o B.GLB && cmp a.glb B.GLB"));
}

Test(gltf, the_users_own_models_and_textures_are_used) {
    g_free(shell_ok("mkdir own && printf 'material m #ff0000 texture mine\\nbox m 4 4 4\\n' > "
                    "own/graphic-7.model && echo '# Nothing' > own/torch.model"));
    cr_assert(stbi_write_png("own/mine.png", 1, 2, 1, (uint8_t[]){0, 255}, 0));
    export_as("room", "game.z80 --room 88 --assets own");
    expect_true("room", "any(.images[]; .name == \"mine\") and "
                        "([.meshes[].name] | index(\"graphic-7\") and (index(\"torch\") | not))");
    expect_valid_glb("room");
}

Test(gltf, a_castle_with_random_bytes_in_its_tables_is_valid_too) {
    g_autofree Game *game = start_real_game();
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    uint8_t *memory = game->spectrum.memory;
    const Tables tables = profile_tables(game->profile, memory);
    for (int i = 0; i < 60; i++) {
        memory[g_rand_int_range(random, tables.block_types, tables.charms)] = g_rand_int(random);
        memory[tables.sprites + g_rand_int_range(random, 0, 2 * game->profile->graphics)] ^= 2;
    }
    save_machine("odd.szx", &game->spectrum);
    g_free(shell_ok("filmation sprites odd.szx -o out"));
    export_as("castle", "odd.szx");
    expect_valid_glb("castle");
}

Test(gltf, a_failure_loses_nothing) {
    g_autofree Spectrum *other = new_spectrum();
    save_machine("other.szx", other);
    g_free(shell_ok("cp game.z80 game.glb && echo old > old.glb"));
    expect_failure(1, "has no room 0x05", "filmation export game.z80 --room 05 -o old.glb");
    expect_failure(1, "other.szx", "filmation export other.szx -o old.glb");
    expect_failure(1, "also an input", "filmation export game.glb -o ./game.glb");
    expect_failure(1, "no/a.glb: cannot be", "filmation export game.z80 --room 0 -o no/a.glb");
    g_free(shell_ok("cmp game.z80 game.glb && grep -qx old old.glb"));
}
