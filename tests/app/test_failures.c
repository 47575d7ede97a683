/* Each failure gets its exit code, and one line that names the cause. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"
#include "tests/support/snapshots.h"

#include <criterion/criterion.h>

static void set_up() {
    scratch_enter();
    g_autofree Spectrum *spectrum = new_spectrum();
    save_machine("basic.szx", spectrum);
}

TestSuite(failures, .init = set_up, .fini = scratch_leave);

Test(failures, bad_usage) {
    expect_failure(2, "\"rendr\" is not a command", "filmation rendr basic.szx");
    expect_failure(2, "GAME is missing", "filmation info");
    expect_failure(2, "Put quotes round", "filmation info Knight Lore.z80");
    expect_failure(2, "--frames N is missing", "filmation run basic.szx");
    expect_failure(2, "--frames -1: give a whole number", "filmation run basic.szx --frames -1");
    expect_failure(2, "Unknown option --frames", "filmation rooms basic.szx --frames 1");
    expect_failure(2, "choose from room, original, top, side, chase, first-person",
                   "filmation render basic.szx -o a.png --camera up");
    expect_failure(2, "each side from 16 to 8192",
                   "filmation render basic.szx -o a.png --size 99999x720");
    expect_failure(2, "degrees from 0 to 90", "filmation render basic.szx -o a.png --pitch nan");
    expect_failure(2, "hexadecimal", "filmation rooms basic.szx --room 100");
    expect_failure(2, "name it .szx", "filmation run basic.szx --frames 1 --save a.SNA");
}

Test(failures, bad_files) {
    expect_failure(1, "gone.z80: cannot be read (No such file", "filmation gone.z80");
    expect_failure(1, "dir.z80: cannot be read (Is a directory",
                   "mkdir dir.z80; filmation info dir.z80");
    expect_failure(1, "cut.szx: this .szx snapshot is cut short",
                   "head -c 99 basic.szx > cut.szx; filmation info cut.szx");
    expect_failure(1, "page.z80: this is a web page",
                   "echo '<!DOCTYPE html>' > page.z80; filmation info page.z80");
    expect_failure(1, "not a ZX Spectrum snapshot or tape",
                   "echo hello > text; filmation info text");
    expect_failure(1, "empty.tzx: is empty", ": > empty.tzx; filmation info empty.tzx");
    expect_failure(
        1, "sum.gz: cannot be unpacked (incorrect data check)",
        "(gzip -c basic.szx | head -c -8; printf 12345678) > sum.gz; filmation info sum.gz");
    expect_failure(1, "cut.zip: cannot be unpacked",
                   "zip -q a.zip basic.szx; head -c 99 a.zip > cut.zip; filmation info cut.zip");
    expect_failure(1, "b.zip: cut.szx: this .szx snapshot is cut short",
                   "zip -q b.zip text cut.szx; filmation info b.zip");
    expect_failure(1, "this .szx snapshot is cut short or damaged",
                   "head -c $(grep -abo RAMP basic.szx | head -1 | cut -d: -f1) basic.szx > "
                   "no-ram; filmation info no-ram");
    expect_failure(1, "nested deeper than the limit of 4",
                   "gzip -c basic.szx | gzip | zip -q | gzip | zip -q > deep; filmation info deep");
    expect_failure(1, "or 2000 files",
                   "mkdir many; (cd many; seq 2000 | xargs touch); zip -qr many.zip many; "
                   "filmation info many.zip");
    expect_failure(1, "cut.gz: cannot be unpacked",
                   "gzip -c basic.szx | head -c 60 > cut.gz; filmation info cut.gz");
    expect_failure(1, "limit of 64 MiB", "filmation info /dev/zero");
    expect_failure(1, "holds no game that we know", "filmation trace basic.szx --ticks 1");
    expect_failure(
        1, "odd, line 1: \"?[2J?\uFFFD\" is not a time",
        "printf '\\033[2J\\302\\233\\351' > odd; filmation run basic.szx --frames 1 --keys odd");
    expect_failure(1, "keys: cannot be read", "filmation run basic.szx --frames 1 --keys keys");
}

/* The sanitizers reserve terabytes, so under them the cap is on each allocation. */
#ifdef __SANITIZE_ADDRESS__
#define CAPPED "ASAN_OPTIONS=$ASAN_OPTIONS:max_allocation_size_mb=65 "
#else
#define CAPPED "ulimit -v 262144; "
#endif

Test(failures, a_gzip_of_a_gibibyte_is_refused_in_little_memory) {
    g_free(shell_ok("head -c 16777216 /dev/zero | gzip > part; for i in $(seq 64); do cat part; "
                    "done > big.gz"));
    expect_failure(1, "big.gz: holds more than the limit of 64 MiB",
                   CAPPED "filmation info big.gz");
}

Test(failures, software_that_needs_128k) {
    g_autofree Spectrum *spectrum = new_spectrum();
    for (int lock = 0; lock <= 0x20; lock += 0x20) {
        g_autoptr(GBytes) z80 =
            snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_Z80, 0, 0x13 | lock);
        write_file(lock ? "locked.z80" : "128.z80", z80);
    }
    expect_failure(1, "128.z80: this software needs 128K",
                   "filmation info locked.z80 > /dev/null && filmation info 128.z80");
}

Test(failures, no_rom_or_no_display) {
    expect_failure(1, "opense-basic", "XDG_DATA_DIRS=/nowhere filmation info basic.szx");
    expect_failure(1, "a 48K Spectrum's ROM has 16384", "filmation info basic.szx --rom basic.szx");
    expect_failure(1, "there is no display", "filmation basic.szx");
}

Test(failures, no_opengl) {
    link_real_file(PUBLIC_SNA, "game");
    expect_failure(1, "OpenGL 3.3 is not available",
                   "MESA_GL_VERSION_OVERRIDE=2.1 filmation render game -o a.png");
    expect_failure(1, "OpenGL 3.3 is not available",
                   "__EGL_VENDOR_LIBRARY_DIRS=/nowhere filmation render game -o a.png");
    cr_expect_not(g_file_test("a.png", G_FILE_TEST_EXISTS));
}

Test(failures, no_command_writes_over_any_input) {
    g_free(shell_ok("mkdir -p filmation/games; cp basic.szx game; cp " OPENSE_ROM " rom; "
                    "ln rom filmation/games/48.rom; echo 0 A > keys; echo {} > replay; "
                    "zip -q - keys > assets; echo 'speed = 12' > filmation/settings.ini; "
                    "for end in png glb html; do ln game game.$end; done; "
                    "sha1sum game rom keys replay assets filmation/settings.ini > sums"));
    static const char *const lines[] = {
        "play --rom rom --trace rom",
        "play --trace rom", /* which it finds by itself */
        "play game --trace game",
        "play --replay replay --trace replay",
        "play --assets assets --trace assets",
        "play --trace filmation/settings.ini",
        "run game --frames 1 --keys keys --wav keys",
        "run game --frames 1 --screen rom",
        "render game --assets assets -o assets",
        "render game --keys keys -o keys",
        "models game -o game.png",
        "map game -o game.html",
        "export game -o game.glb",
        "sprites game -o game",
        "import a.world --into game -o game",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line = g_strconcat("filmation ", lines[i], nullptr);
        expect_failure(1, "is also an input", line);
    }
    expect_failure(2, "is no .szx file", "filmation --trace basic.szx");
    g_free(shell_ok("sha1sum -c sums && cmp game basic.szx"));
}

Test(failures, outputs_lose_nothing) {
    g_free(shell_ok("cp basic.szx copy; ln -s basic.szx link.szx"));
    expect_failure(1, "is also an input", "filmation run basic.szx --frames 1 --save link.szx");
    expect_failure(1, "or another output",
                   "filmation run basic.szx --frames 1 --wav out --screen ./out");
    expect_failure(1, "no/a.png: cannot be written (No such file",
                   "filmation run basic.szx --frames 1 --screen no/a.png");
    expect_failure(1, "No space left", "filmation run basic.szx --frames 1 --wav /dev/full");
    expect_failure(1, "output could not be written", "filmation info basic.szx > /dev/full");
    g_free(shell_ok("cmp basic.szx copy && test -c /dev/full"));
}
