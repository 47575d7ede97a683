#include "emu/formats/snapshot.h"

#include "emu/formats/snapshot_pages.h"

#include <libspectrum.h>
#include <string.h>

G_DEFINE_QUARK(snapshot_error, snapshot_error)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_snap, libspectrum_snap_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_creator, libspectrum_creator_free)

enum { OPCODE_HALT = 0x76, PAGING_BANK = 0x07, PAGING_LOCK = 0x20, RAM_PAGES = 3 };

/* libspectrum numbers the pages of a 48K machine as a 128K one has them at reset. */
static const int banks_at_reset[RAM_PAGES] = {5, 2, 0};

/* Its messages name its own functions, so the callers word theirs. */
static libspectrum_error keep_quiet(libspectrum_error, const char *, va_list) {
    return LIBSPECTRUM_ERROR_NONE;
}

static libspectrum_snap *new_snap() {
    if (libspectrum_error_function != keep_quiet) {
        libspectrum_error_function = keep_quiet;
        libspectrum_init();
    }
    return libspectrum_snap_alloc();
}

static const char *format_name(libspectrum_id_t type) {
    switch (type) {
    case LIBSPECTRUM_ID_SNAPSHOT_SNA: return "sna";
    case LIBSPECTRUM_ID_SNAPSHOT_Z80: return "z80";
    case LIBSPECTRUM_ID_SNAPSHOT_SZX: return "szx";
    default: return nullptr;
    }
}

static libspectrum_id_t claimed_by(const char *name) {
    static const libspectrum_id_t types[] = {
        LIBSPECTRUM_ID_SNAPSHOT_SNA, LIBSPECTRUM_ID_SNAPSHOT_Z80, LIBSPECTRUM_ID_SNAPSHOT_SZX};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < G_N_ELEMENTS(types); i++) {
        if (g_ascii_strcasecmp(dot + 1, format_name(types[i])) == 0) {
            return types[i];
        }
    }
    return LIBSPECTRUM_ID_UNKNOWN;
}

/* The format that the bytes make a whole file of. Only .szx has a signature: a .z80 is known by
 * unpacking to the right size, and a .sna by its length. */
static libspectrum_id_t whole_format(const uint8_t *bytes, size_t length, libspectrum_id_t claim) {
    const bool sna_length = length == 49179 || length == 131103 || length == 147487;
    if (length >= 4 && memcmp(bytes, "ZXST", 4) == 0) {
        return LIBSPECTRUM_ID_SNAPSHOT_SZX;
    }
    if (sna_length && claim == LIBSPECTRUM_ID_SNAPSHOT_SNA) {
        return claim;
    }
    if (z80_whole_length(bytes, length)) {
        return LIBSPECTRUM_ID_SNAPSHOT_Z80;
    }
    return sna_length ? LIBSPECTRUM_ID_SNAPSHOT_SNA : LIBSPECTRUM_ID_UNKNOWN;
}

static void explain_failure(libspectrum_id_t claim, GError **error) {
    if (format_name(claim)) {
        g_set_error(error, SNAPSHOT_ERROR, SNAPSHOT_ERROR_DAMAGED,
                    "this .%s snapshot is cut short or damaged. Try another copy",
                    format_name(claim));
    } else {
        g_set_error(error, SNAPSHOT_ERROR, SNAPSHOT_ERROR_UNKNOWN,
                    "this is not a ZX Spectrum snapshot or tape. Give a .z80, .sna, .szx, .tap, "
                    ".tzx, .pzx or .csw file");
    }
}

static Z80 read_cpu(libspectrum_snap *snap) {
    return (Z80){
        .af = (uint16_t)(libspectrum_snap_a(snap) << 8 | libspectrum_snap_f(snap)),
        .bc = libspectrum_snap_bc(snap),
        .de = libspectrum_snap_de(snap),
        .hl = libspectrum_snap_hl(snap),
        .af_alt = (uint16_t)(libspectrum_snap_a_(snap) << 8 | libspectrum_snap_f_(snap)),
        .bc_alt = libspectrum_snap_bc_(snap),
        .de_alt = libspectrum_snap_de_(snap),
        .hl_alt = libspectrum_snap_hl_(snap),
        .ix = libspectrum_snap_ix(snap),
        .iy = libspectrum_snap_iy(snap),
        .sp = libspectrum_snap_sp(snap),
        .pc = libspectrum_snap_pc(snap),
        .memptr = libspectrum_snap_memptr(snap),
        .i = libspectrum_snap_i(snap),
        .r = libspectrum_snap_r(snap),
        .im = MIN(libspectrum_snap_im(snap), 2),
        .iff1 = libspectrum_snap_iff1(snap),
        .iff2 = libspectrum_snap_iff2(snap),
        .halted = libspectrum_snap_halted(snap),
        .wrote_flags = libspectrum_snap_last_instruction_set_f(snap),
        .defer_interrupt = libspectrum_snap_last_instruction_ei(snap),
    };
}

static bool has_banks(libspectrum_snap *snap) {
    return libspectrum_machine_capabilities(libspectrum_snap_machine(snap)) &
           LIBSPECTRUM_MACHINE_CAPABILITY_128_MEMORY;
}

static const uint8_t *visible_page(libspectrum_snap *snap, size_t page) {
    const bool switched = has_banks(snap) && page == RAM_PAGES - 1;
    const int chosen = libspectrum_snap_out_128_memoryport(snap) & PAGING_BANK;
    return libspectrum_snap_pages(snap, switched ? chosen : banks_at_reset[page]);
}

static bool has_all_ram(libspectrum_snap *snap) {
    return visible_page(snap, 0) && visible_page(snap, 1) && visible_page(snap, 2);
}

static void read_machine(Spectrum *spectrum, libspectrum_snap *snap) {
    uint8_t rom[ROM_SIZE];
    memcpy(rom, spectrum->memory, ROM_SIZE);
    spectrum_reset(spectrum, rom);
    for (size_t page = 0; page < RAM_PAGES; page++) {
        memcpy(spectrum->memory + ROM_SIZE + page * PAGE_SIZE_16K, visible_page(snap, page),
               PAGE_SIZE_16K);
    }
    spectrum->cpu = read_cpu(snap);
    spectrum->frame_tstate = MIN(libspectrum_snap_tstates(snap), TSTATES_PER_FRAME - 1);
    spectrum->ula_port = libspectrum_snap_out_ula(snap);
    /* In a file, as in Fuse, a halted CPU's PC stays on the HALT. */
    if (spectrum->cpu.halted && spectrum->memory[spectrum->cpu.pc] == OPCODE_HALT) {
        spectrum->cpu.pc++;
    }
}

bool snapshot_load(Spectrum *spectrum, GBytes *file, const char *name, SnapshotInfo *info,
                   GError **error) {
    g_autoptr(libspectrum_snap) snap = new_snap();
    size_t length = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &length);
    const libspectrum_id_t claim = claimed_by(name);
    const libspectrum_id_t type = whole_format(bytes, length, claim);
    uint32_t rom_crc = 0;
    g_autoptr(GBytes) safe = type == LIBSPECTRUM_ID_SNAPSHOT_SZX
                                 ? szx_essentials(bytes, length, &rom_crc)
                             : type == LIBSPECTRUM_ID_SNAPSHOT_Z80
                                 ? g_bytes_new_from_bytes(file, 0, z80_whole_length(bytes, length))
                             : type == LIBSPECTRUM_ID_SNAPSHOT_SNA ? g_bytes_ref(file)
                                                                   : nullptr;
    if (!safe ||
        libspectrum_snap_read(snap, g_bytes_get_data(safe, nullptr), g_bytes_get_size(safe), type,
                              nullptr) ||
        !has_all_ram(snap)) {
        explain_failure(type == LIBSPECTRUM_ID_UNKNOWN ? claim : type, error);
        return false;
    }
    read_machine(spectrum, snap);
    *info = (SnapshotInfo){
        .format = format_name(type),
        .needs_paging =
            has_banks(snap) && !(libspectrum_snap_out_128_memoryport(snap) & PAGING_LOCK),
        .rom_crc = rom_crc,
    };
    return true;
}

static void write_cpu(libspectrum_snap *snap, const Z80 *cpu) {
    libspectrum_snap_set_a(snap, cpu->af >> 8);
    libspectrum_snap_set_f(snap, (uint8_t)cpu->af);
    libspectrum_snap_set_bc(snap, cpu->bc);
    libspectrum_snap_set_de(snap, cpu->de);
    libspectrum_snap_set_hl(snap, cpu->hl);
    libspectrum_snap_set_a_(snap, cpu->af_alt >> 8);
    libspectrum_snap_set_f_(snap, (uint8_t)cpu->af_alt);
    libspectrum_snap_set_bc_(snap, cpu->bc_alt);
    libspectrum_snap_set_de_(snap, cpu->de_alt);
    libspectrum_snap_set_hl_(snap, cpu->hl_alt);
    libspectrum_snap_set_ix(snap, cpu->ix);
    libspectrum_snap_set_iy(snap, cpu->iy);
    libspectrum_snap_set_sp(snap, cpu->sp);
    libspectrum_snap_set_pc(snap, cpu->pc - cpu->halted);
    libspectrum_snap_set_memptr(snap, cpu->memptr);
    libspectrum_snap_set_i(snap, cpu->i);
    libspectrum_snap_set_r(snap, cpu->r);
    libspectrum_snap_set_im(snap, cpu->im);
    libspectrum_snap_set_iff1(snap, cpu->iff1);
    libspectrum_snap_set_iff2(snap, cpu->iff2);
    libspectrum_snap_set_halted(snap, cpu->halted);
    libspectrum_snap_set_last_instruction_set_f(snap, cpu->wrote_flags);
    libspectrum_snap_set_last_instruction_ei(snap, cpu->defer_interrupt);
}

static libspectrum_creator *new_creator(const Spectrum *spectrum) {
    enum { NOTE_BYTES = sizeof SZX_ROM_NOTE + 8 };
    libspectrum_creator *creator = libspectrum_creator_alloc();
    char *note = libspectrum_malloc(NOTE_BYTES);
    g_snprintf(note, NOTE_BYTES, SZX_ROM_NOTE "%08X", spectrum_rom_crc(spectrum));
    libspectrum_creator_set_program(creator, "filmation");
    libspectrum_creator_set_major(creator, 0);
    libspectrum_creator_set_minor(creator, 0);
    libspectrum_creator_set_custom(creator, (uint8_t *)note, NOTE_BYTES);
    return creator;
}

GBytes *snapshot_save(const Spectrum *spectrum) {
    g_autoptr(libspectrum_snap) snap = new_snap();
    libspectrum_snap_set_machine(snap, LIBSPECTRUM_MACHINE_48);
    write_cpu(snap, &spectrum->cpu);
    libspectrum_snap_set_tstates(snap, spectrum->frame_tstate);
    libspectrum_snap_set_out_ula(snap, spectrum->ula_port);
    libspectrum_snap_set_joystick_active_count(snap, 1);
    libspectrum_snap_set_joystick_list(snap, 0, LIBSPECTRUM_JOYSTICK_KEMPSTON);
    libspectrum_snap_set_joystick_inputs(snap, 0, LIBSPECTRUM_JOYSTICK_INPUT_JOYSTICK_1);
    for (size_t page = 0; page < RAM_PAGES; page++) {
        uint8_t *copy = libspectrum_malloc(PAGE_SIZE_16K);
        memcpy(copy, spectrum->memory + ROM_SIZE + page * PAGE_SIZE_16K, PAGE_SIZE_16K);
        libspectrum_snap_set_pages(snap, banks_at_reset[page], copy);
    }
    uint8_t *bytes = nullptr;
    size_t length = 0;
    int losses = 0;
    g_autoptr(libspectrum_creator) creator = new_creator(spectrum);
    if (libspectrum_snap_write(&bytes, &length, &losses, snap, LIBSPECTRUM_ID_SNAPSHOT_SZX, creator,
                               0)) {
        g_error("libspectrum could not encode a 48K machine");
    }
    return g_bytes_new_with_free_func(bytes, length, libspectrum_free, bytes);
}
