#include "tests/bundled/keep.h"

#include "app/files/game_file.h"
#include "hook/pilot.h"
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <stb_image.h>

void keep_set_up() {
    scratch_enter();
    need_program("jq");
}

Game *keep_start() {
    g_autoptr(GameFile) file = game_file_open("broomhold", OPENSE_ROM, nullptr, nullptr);
    cr_assert(file && pilot_start(&file->game));
    run_ticks(&file->game, 0, 2);
    return g_memdup2(&file->game, sizeof file->game);
}

int keep_count_maps() {
    g_autofree char *count = shell_ok("ls " KEEP_MAPS "*.tmx | wc -l");
    return (int)strtol(count, nullptr, 10);
}

void expect_json(const char *command, const char *filter) {
    g_autofree char *line =
        g_strdup_printf("%s > printed.json && jq -s '%s' printed.json", command, filter);
    expect_output(line, "true");
}

Snap snap_read(const char *path) {
    Snap snap = {};
    snap.rgb = stbi_load(path, &snap.width, &snap.height, nullptr, 3);
    cr_assert(snap.rgb, "%s is no picture", path);
    return snap;
}

void snap_clear(Snap *snap) {
    g_clear_pointer(&snap->rgb, free);
}

int snap_count_hue(const Snap *snap, Region region, int channel) {
    int count = 0;
    for (int y = snap->height * region.top / 100; y < snap->height * region.bottom / 100; y++) {
        for (int x = snap->width * region.left / 100; x < snap->width * region.right / 100; x++) {
            const uint8_t *pixel = snap->rgb + 3 * ((ptrdiff_t)y * snap->width + x);
            const int others = MAX(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]);
            count += pixel[channel] > 150 && pixel[channel] > 2 * others + 10;
        }
    }
    return count;
}

int snap_count_changes(const Snap *before, const Snap *after, Region *around) {
    cr_assert(before->width == after->width && before->height == after->height);
    Region box = {100, 100, 0, 0};
    int count = 0;
    for (int i = 0; i < before->width * before->height; i++) {
        int change = 0;
        for (int channel = 0; channel < 3; channel++) {
            change += abs(before->rgb[3 * i + channel] - after->rgb[3 * i + channel]);
        }
        if (change > 60) {
            const int x = 100 * (i % before->width) / before->width;
            const int y = 100 * (i / before->width) / before->height;
            box = (Region){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1),
                           MAX(box.bottom, y + 1)};
            count++;
        }
    }
    if (around) {
        *around = box;
    }
    return count;
}
