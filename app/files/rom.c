#include "app/files/rom.h"

#include "app/files/folders.h"
#include "app/files/input.h"

static const uint32_t sinclair_crc = 0xDDEE531F, opense_3_2_1_crc = 0xECAE4C34;

/* In any letter case, since such files often come from DOS. */
static char *find_in(const char *folder, const char *name) {
    g_autoptr(GPtrArray) paths = paths_in(folder, G_FILE_TEST_IS_REGULAR);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *base = g_path_get_basename(paths->pdata[i]);
        if (g_ascii_strcasecmp(base, name) == 0) {
            return g_strdup(paths->pdata[i]);
        }
    }
    return nullptr;
}

/* The games folder, then where Debian and Fuse keep ROMs. */
static char *find(const char *name) {
    static const char *const subfolders[] = {"spectrum-roms", "fuse"};
    g_autofree char *games = games_folder();
    char *path = find_in(games, name);
    for (const char *const *data = g_get_system_data_dirs(); *data; data++) {
        for (size_t i = 0; !path && i < G_N_ELEMENTS(subfolders); i++) {
            g_autofree char *folder = g_build_filename(*data, subfolders[i], nullptr);
            path = find_in(folder, name);
        }
    }
    return path;
}

char *rom_install(Spectrum *spectrum, const char *chosen, GError **error) {
    g_autofree char *path = chosen ? g_strdup(chosen) : find("48.rom");
    path = path ? path : find("opense.rom");
    if (!path) {
        g_autofree char *games = games_folder();
        fail(error,
             "no Spectrum ROM was found. Install the free one (Debian's opense-basic), put 48.rom "
             "or opense.rom in %s, or give --rom FILE",
             games);
        return nullptr;
    }
    g_autoptr(GBytes) rom = input_read(path, error);
    if (!rom) {
        return nullptr;
    }
    if (g_bytes_get_size(rom) != ROM_SIZE) {
        fail(error, "%s: has %zu bytes, but a 48K Spectrum's ROM has %d. Give another with --rom",
             path, g_bytes_get_size(rom), ROM_SIZE);
        return nullptr;
    }
    spectrum_reset(spectrum, g_bytes_get_data(rom, nullptr));
    return g_steal_pointer(&path);
}

const char *rom_name(uint32_t crc) {
    return crc == sinclair_crc       ? "Sinclair 48K"
           : crc == opense_3_2_1_crc ? "OpenSE BASIC"
                                     : "unknown";
}

bool rom_is_sinclairs(const Spectrum *spectrum) {
    return spectrum_rom_crc(spectrum) == sinclair_crc;
}

char *rom_mismatch(uint32_t made_under, const Spectrum *spectrum) {
    const uint32_t in_use = spectrum_rom_crc(spectrum);
    return made_under == in_use
               ? nullptr
               : g_strdup_printf(
                     "was made under another ROM (%s, CRC-32 %08X) than the one in use (%s, %08X)",
                     rom_name(made_under), made_under, rom_name(in_use), in_use);
}
