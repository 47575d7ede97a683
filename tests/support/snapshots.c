#include "tests/support/snapshots.h"

#include "emu/formats/snapshot.h"
#include "tests/support/tapes.h"

#include <criterion/criterion.h>

GBytes *snapshot_converted(const Spectrum *spectrum, libspectrum_id_t type, int flags, int paging) {
    g_autoptr(GBytes) szx = snapshot_save(spectrum);
    libspectrum_snap *snap = libspectrum_snap_alloc();
    cr_assert_eq(libspectrum_snap_read(snap, g_bytes_get_data(szx, nullptr), g_bytes_get_size(szx),
                                       LIBSPECTRUM_ID_SNAPSHOT_SZX, nullptr),
                 0);
    if (paging) {
        libspectrum_snap_set_machine(snap, LIBSPECTRUM_MACHINE_128);
        libspectrum_snap_set_out_128_memoryport(snap, paging);
        libspectrum_snap_set_pages(snap, paging & 7, libspectrum_snap_pages(snap, 0));
        libspectrum_snap_set_pages(snap, 0, nullptr);
        for (int bank = 0; bank < 8; bank++) {
            if (!libspectrum_snap_pages(snap, bank)) {
                libspectrum_snap_set_pages(snap, bank, libspectrum_malloc0_n(1, 0x4000));
            }
        }
    }
    uint8_t *bytes = nullptr;
    size_t length = 0;
    int losses = 0;
    cr_assert_eq(libspectrum_snap_write(&bytes, &length, &losses, snap, type, nullptr, flags), 0);
    libspectrum_snap_free(snap);
    return g_bytes_new_with_free_func(bytes, length, libspectrum_free, bytes);
}

/* Five or more of a byte, or two or more of ED, are a run. The byte after a lone ED never begins
 * one. */
static void append_packed(GByteArray *z80, const uint8_t *at, const uint8_t *end) {
    for (bool after_ed = false; at < end;) {
        int count = 1;
        while (!after_ed && at + count < end && count < 255 && at[count] == *at) {
            count++;
        }
        const bool run = count >= (*at == 0xED ? 2 : 5);
        run ? APPEND(z80, 0xED, 0xED, count, *at) : APPEND(z80, *at);
        after_ed = !run && *at == 0xED;
        at += run ? count : 1;
    }
}

GBytes *snapshot_as_old_z80(const Spectrum *spectrum, int version, bool packed) {
    enum { HEADER = 30, SECOND_HEADER = 23 };
    g_autoptr(GBytes) newest =
        snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_Z80,
                           packed ? 0 : LIBSPECTRUM_FLAG_SNAPSHOT_NO_COMPRESSION, 0);
    const uint8_t *bytes = g_bytes_get_data(newest, nullptr);
    GByteArray *z80 = g_byte_array_append(g_byte_array_new(), bytes, HEADER);
    if (version == 2) {
        const size_t pages = HEADER + 2 + memory_word(bytes, HEADER);
        g_byte_array_append(APPEND(z80, WORD(SECOND_HEADER)), bytes + HEADER + 2, SECOND_HEADER);
        return g_byte_array_free_to_bytes(
            g_byte_array_append(z80, bytes + pages, g_bytes_get_size(newest) - pages));
    }
    memcpy(z80->data + 6, bytes + HEADER + 2, 2);
    z80->data[12] = (z80->data[12] & 0x0F) | (packed ? 0x20 : 0);
    if (packed) {
        append_packed(z80, spectrum->memory + ROM_SIZE, spectrum->memory + MEMORY_SIZE);
        APPEND(z80, 0x00, 0xED, 0xED, 0x00);
    } else {
        g_byte_array_append(z80, spectrum->memory + ROM_SIZE, MEMORY_SIZE - ROM_SIZE);
    }
    return g_byte_array_free_to_bytes(z80);
}
