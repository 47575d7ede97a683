#include "emu/formats/snapshot.h"
#include "tests/support/inputs.h"
#include "tests/support/registers.h"
#include "tests/support/snapshots.h"

#include <criterion/criterion.h>
#include <zlib.h>

static Spectrum *busy_machine() {
    Spectrum *spectrum = NEW_PROGRAM(0x76);
    for (int address = 0x9000; address < 0xD000; address++) {
        spectrum->memory[address] = address % 700 < 300 ? 0xED : address * 7;
    }
    spectrum->cpu = (Z80){0x0102,    0x0304,    0x0506,  0x0708,       0x090A,      0x0B0C,
                          0x0D0E,    0x0F10,    0x1112,  0x1314,       0xFF00,      PROGRAM_START,
                          .i = 0x15, .r = 0x96, .im = 2, .iff1 = true, .iff2 = true};
    spectrum->ula_port = 5;
    return spectrum;
}

static Spectrum *load(GBytes *file, const char *name, SnapshotInfo *info) {
    Spectrum *spectrum = new_spectrum();
    cr_assert(snapshot_load(spectrum, file, name, info, nullptr));
    return spectrum;
}

static void expect_refused(const void *bytes, size_t length, const char *name, int code) {
    g_autoptr(GBytes) file = g_bytes_new(bytes, length);
    g_autofree Spectrum *spectrum = busy_machine();
    g_autofree Spectrum *before = busy_machine();
    g_autoptr(GError) error = nullptr;
    SnapshotInfo info;
    cr_assert_not(snapshot_load(spectrum, file, name, &info, &error), "%s at %zu bytes", name,
                  length);
    cr_expect_eq(error->code, code, "%s at %zu bytes: %s", name, length, error->message);
    expect_same_machine(spectrum, before);
}

Test(snapshot, an_szx_keeps_the_whole_machine) {
    g_autofree Spectrum *spectrum = busy_machine();
    spectrum->cpu.memptr = 0x1718;
    spectrum->ula_port = ULA_EAR | 3;
    spectrum_run(spectrum, 12345, (Probes){});
    cr_assert(spectrum->cpu.halted);
    spectrum->cpu.wrote_flags = spectrum->cpu.defer_interrupt = true;
    g_autoptr(GBytes) szx = snapshot_save(spectrum);
    SnapshotInfo info;
    g_autofree Spectrum *loaded = load(szx, "anything", &info);
    expect_same_machine(spectrum, loaded);
    cr_expect(loaded->cpu.wrote_flags && loaded->cpu.defer_interrupt);
    cr_expect_str_eq(info.format, "szx");
}

Test(snapshot, z80_and_sna_load_whatever_they_are_called) {
    g_autofree Spectrum *spectrum = busy_machine();
    SnapshotInfo info;
    for (int flags = 0; flags <= LIBSPECTRUM_FLAG_SNAPSHOT_NO_COMPRESSION; flags++) {
        g_autoptr(GBytes) z80 = snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_Z80, flags, 0);
        g_autofree Spectrum *loaded = load(z80, "game.sna", &info);
        expect_same_machine(spectrum, loaded);
        cr_expect_str_eq(info.format, "z80");
    }
    g_autoptr(GBytes) sna = snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_SNA, 0, 0);
    spectrum->memory[0xFEFF] =
        PROGRAM_START >> 8; /* the format keeps PC on the stack, and no clock */
    spectrum->frame_tstate = 69664;
    for (const char **name = (const char *[]){"GAME", "game.z80", "GAME.SNA", nullptr}; *name;
         name++) {
        g_autofree Spectrum *loaded = load(sna, *name, &info);
        expect_same_machine(spectrum, loaded);
        cr_expect_str_eq(info.format, "sna");
    }
}

Test(snapshot, a_128k_one_gives_its_visible_banks) {
    g_autofree Spectrum *spectrum = busy_machine();
    for (int lock = 0; lock <= 0x20; lock += 0x20) {
        g_autoptr(GBytes) szx =
            snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_SZX, 0, 0x13 | lock);
        SnapshotInfo info;
        g_autofree Spectrum *loaded = load(szx, "", &info);
        expect_same_machine(spectrum, loaded);
        cr_expect_eq(info.needs_paging, !lock);
    }
}

Test(snapshot, a_file_cut_anywhere_is_refused_and_changes_nothing) {
    static const struct {
        libspectrum_id_t type;
        const char *name;
    } formats[] = {{LIBSPECTRUM_ID_SNAPSHOT_SNA, "a.sna"},
                   {LIBSPECTRUM_ID_SNAPSHOT_Z80, "a.z80"},
                   {LIBSPECTRUM_ID_SNAPSHOT_SZX, "a.szx"}};
    g_autofree Spectrum *spectrum = busy_machine();
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GBytes) file = snapshot_converted(spectrum, formats[i].type, 0, 0);
        /* An .szx ends in a chunk of 10 bytes for the printer, and is whole without that. */
        const size_t size =
            g_bytes_get_size(file) - (formats[i].type == LIBSPECTRUM_ID_SNAPSHOT_SZX ? 10 : 0);
        for (size_t length = 0; length < size;
             length += length < 120 || length + 200 > size ? 1 : 193) {
            expect_refused(g_bytes_get_data(file, nullptr), length, formats[i].name,
                           SNAPSHOT_ERROR_DAMAGED);
        }
    }
}

Test(snapshot, a_page_that_unpacks_short_is_refused) {
    uint8_t z80[30 + 2 + 23 + 3 * 7] = {[30] = 23};
    for (size_t page = 0; page < 3; page++) {
        memcpy(z80 + 55 + 7 * page, (uint8_t[]){4, 0, "\4\5\10"[page], 0xED, 0xED, 9, 0}, 7);
    }
    expect_refused(z80, sizeof z80, "a.z80", SNAPSHOT_ERROR_DAMAGED);

    g_autofree Spectrum *spectrum = busy_machine();
    g_autoptr(GByteArray) szx = g_bytes_unref_to_array(snapshot_save(spectrum));
    uint8_t chunk[64] = "RAMP\0\0\0\0\1\0\2";
    uLongf packed = sizeof chunk - 11;
    compress(chunk + 11, &packed, spectrum->memory, 10);
    chunk[4] = 3 + packed;
    chunk[10] = 1;
    g_byte_array_append(szx, chunk, 11 + packed);
    expect_refused(szx->data, szx->len, "a.szx", SNAPSHOT_ERROR_DAMAGED);
}

Test(snapshot, a_page_that_comes_twice_is_refused) {
    g_autofree Spectrum *spectrum = busy_machine();
    g_autoptr(GByteArray) szx = g_bytes_unref_to_array(snapshot_save(spectrum));
    static const uint8_t chunk[11 + 0x4000] = "RAMP\3\x40\0\0\0\0\2";
    g_byte_array_append(szx, chunk, sizeof chunk);
    expect_refused(szx->data, szx->len, "a.szx", SNAPSHOT_ERROR_DAMAGED);
}

Test(snapshot, other_files_are_told_apart) {
    expect_refused("<html>404 Not Found</html>", 26, "game", SNAPSHOT_ERROR_UNKNOWN);
}
