/* A folder of every sprite and wall texture, with a contact sheet and an index. */
#include "app/commands/commands.h"
#include "app/files/batch.h"
#include "app/opening.h"
#include "app/sheets/sprite_sheet.h"
#include "hook/survey/castle.h"
#include "render3d/room/dewarp.h"

#include <jansson.h>
#include <string.h>

static const char sheet_name[] = "sheet.png";

typedef struct {
    Batch *batch;
    GArray *entries; /* SheetEntry, which owns its pixels */
} Album;

static void entry_clear(void *entry) {
    g_free(((SheetEntry *)entry)->sprite.pixels);
}

static size_t area_of(const Sprite *sprite) {
    return (size_t)sprite->width * (size_t)sprite->height;
}

/* Adds its file and its place on the sheet, and gives its entry in the index. */
static json_t *add_picture(const Album *album, const char *prefix, SheetEntry entry) {
    g_autofree char *name = g_strdup_printf("%s-%03d.png", prefix, entry.number);
    batch_add(album->batch, name, sprite_as_png(&entry.sprite), false);
    entry.sprite.pixels = g_memdup2(entry.sprite.pixels, area_of(&entry.sprite));
    g_array_append_val(album->entries, entry);
    return json_pack("{si ss ss s[ii]}", "graphic", entry.number, "kind", entry.caption, "file",
                     name, "size", entry.sprite.width, entry.sprite.height);
}

static json_t *graphics_like(const SpriteSet *sprites, const Sprite *sprite) {
    json_t *graphics = json_array();
    for (const Sprite *other = sprites->of; other < sprites->of + GRAPHIC_COUNT; other++) {
        if (other != sprite && other->width == sprite->width && other->height == sprite->height &&
            memcmp(other->pixels, sprite->pixels, area_of(sprite)) == 0) {
            json_array_append_new(graphics, json_integer(other - sprites->of));
        }
    }
    return graphics;
}

/* A profile lists all that can be in a room. The rest is for the panel, menu and endings, or spare.
 */
static const char *kind_of_sprite(const Profile *profile, uint8_t graphic) {
    const char *kind = profile_graphic(profile, graphic)->kind;
    return g_str_equal(kind, "unknown") ? "not-in-rooms" : kind;
}

static json_t *add_sprites(const Album *album, const Profile *profile, const SpriteSet *sprites) {
    json_t *list = json_array();
    for (int graphic = 0; graphic < GRAPHIC_COUNT; graphic++) {
        const Sprite *sprite = &sprites->of[graphic];
        if (sprite->width > 0) {
            const char *kind = kind_of_sprite(profile, (uint8_t)graphic);
            json_t *item =
                add_picture(album, "sprite", (SheetEntry){"Sprites", graphic, kind, *sprite});
            json_object_set_new(item, "same_picture", graphics_like(sprites, sprite));
            json_array_append_new(list, item);
        }
    }
    return list;
}

/* Only its use in a room tells which way a sprite slants. Mirroring turns it to the other wall. */
static bool drawn_running_north(const GArray *rooms, int graphic) {
    for (guint i = 0; i < rooms->len * SCENE_SLOTS; i++) {
        const SceneObject *object =
            &g_array_index(rooms, Room, i / SCENE_SLOTS).objects[i % SCENE_SLOTS];
        if (object->graphic == graphic) {
            return (object->size[0] == 0) != object->mirrored;
        }
    }
    return true;
}

static bool row_is_clear(const Sprite *sprite, int y) {
    uint8_t any = 0;
    for (int x = 0; x < sprite->width; x++) {
        any |= sprite_pixel(sprite, x, y);
    }
    return !any;
}

/* Without the clear rows that dewarping leaves above and below it. It shares the texels. */
static Sprite trimmed(const WallPatch *patch) {
    Sprite sprite = {patch->width, patch->height, patch->texels};
    while (sprite.height > 1 && row_is_clear(&sprite, sprite.height - 1)) {
        sprite.height--;
    }
    while (sprite.height > 1 && row_is_clear(&sprite, 0)) {
        sprite.pixels += sprite.width;
        sprite.height--;
    }
    return sprite;
}

static json_t *add_walls(const Album *album, const Profile *profile, const SpriteSet *sprites,
                         const GArray *rooms) {
    json_t *list = json_array();
    for (int graphic = 0; graphic < GRAPHIC_COUNT; graphic++) {
        const GraphicRun *run = profile_graphic(profile, (uint8_t)graphic);
        if (run->role == ROLE_WALL && sprites->of[graphic].width > 0) {
            const bool north = drawn_running_north(rooms, graphic);
            g_auto(WallPatch) patch = dewarp(&sprites->of[graphic], false, north);
            json_t *item = add_picture(
                album, "wall",
                (SheetEntry){"Walls, seen square on", graphic, run->kind, trimmed(&patch)});
            json_object_set_new(item, "runs", json_string(compass_name(north ? NORTH : EAST)));
            json_array_append_new(list, item);
        }
    }
    return list;
}

static bool fill_album(const Album *album, const GameFile *file, GError **error) {
    const Profile *profile = file->game.profile;
    g_autoptr(SpriteSet) sprites = nullptr;
    g_autoptr(GArray) rooms = castle_survey(&file->game, &sprites);
    json_auto_t *index = json_pack("{ss ss so}", "game", profile->name, "sheet", sheet_name,
                                   "sprites", add_sprites(album, profile, sprites));
    json_object_set_new(index, "walls", add_walls(album, profile, sprites, rooms));
    if (album->entries->len == 0) {
        return fail(error, "%s: has no sprites. Try another copy", file->path);
    }
    batch_add(album->batch, sheet_name, sprite_sheet_png(album->entries), false);
    g_autofree char *text = json_dumps(index, JSON_INDENT(2));
    batch_add(album->batch, "index.json",
              g_string_free_to_bytes(g_string_append_c(g_string_new(text), '\n')), false);
    return true;
}

bool command_sprites(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    g_autoptr(Batch) batch = batch_new(options->output);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(SheetEntry));
    g_array_set_clear_func(entries, entry_clear);
    return file && game_file_is_known(file, error) &&
           fill_album(&(Album){batch, entries}, file, error) && batch_write(batch, file, error);
}
