#include "hook/rooms.h"
#include "app/commands/commands.h"
#include "app/json_forms.h"
#include "app/opening.h"

static void print_json(const Profile *profile, const Room *rooms, guint count) {
    printf("{\"game\": \"%s\", \"rooms\": [", profile->name);
    for (guint i = 0; i < count; i++) {
        json_auto_t *room = json_of_room(&rooms[i]);
        g_autofree char *line = json_dumps(room, 0);
        printf("%s\n%s", i ? "," : "", line);
    }
    puts("\n]}");
}

static void print_heading(const Room *room) {
    static const char *const inks[8] = {"black", "blue", "red",    "magenta",
                                        "green", "cyan", "yellow", "white"};
    printf("Room 0x%02X: %s, %d x %d. Exits:", room->id, inks[room->ink], 2 * room->half_size[0],
           2 * room->half_size[1]);
    const char *separator = " ";
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Compass side = compass_clockwise(i);
        const Door door = room_door(room, side);
        if (door.present) {
            printf("%s%s to 0x%02X%s", separator, compass_name(side),
                   room_neighbour(room->id, side), door.z > room->floor ? " (raised)" : "");
            separator = ", ";
        }
    }
    puts("\n  slot  graphic  kind                 x    y    z  half_width  half_depth  height  "
         "mirrored");
}

static void print_objects(const Room *room, Format format) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (!object->graphic) {
            continue;
        }
        if (format == FORMAT_CSV) {
            printf("0x%02X,", room->id);
        }
        printf(format == FORMAT_CSV ? "%d,%d,%s,%d,%d,%d,%d,%d,%d,%s\n"
                                    : "  %4d  %7d  %-17s  %3d  %3d  %3d  %10d  %10d  %6d  %s\n",
               slot, object->graphic, object->kind, object->position[0], object->position[1],
               object->position[2], object->size[0], object->size[1], object->size[2],
               object->mirrored ? "true" : "false");
    }
}

static void print_rows(const Room *rooms, guint count, Format format) {
    if (format == FORMAT_CSV) {
        puts("room,slot,graphic,kind,x,y,z,half_width,half_depth,height,mirrored");
    }
    for (guint i = 0; i < count; i++) {
        if (format == FORMAT_TABLE) {
            printf("%s", i ? "\n" : "");
            print_heading(&rooms[i]);
        }
        print_objects(&rooms[i], format);
    }
}

bool command_rooms(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, NULL, error);
    if (!file || !game_file_is_known(file, error)) {
        return false;
    }
    g_autoptr(GArray) all = rooms_decode(file->game.profile, file->game.spectrum.memory);
    const Room *rooms = (const Room *)all->data;
    guint count = all->len;
    if (options->room != NOT_GIVEN) {
        rooms = chosen_room(file, all, options->room, error);
        count = 1;
        if (!rooms) {
            return false;
        }
    }
    if (options->format == FORMAT_JSON) {
        print_json(file->game.profile, rooms, count);
    } else {
        print_rows(rooms, count, options->format);
    }
    return true;
}
