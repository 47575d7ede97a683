/* Each failure gets its exit code, and one line that names the cause. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

static void set_up(void) {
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
    expect_failure(1, "not a ZX Spectrum snapshot", "echo '<html>' > page; filmation info page");
    expect_failure(1, "cut.gz: cannot be unpacked",
                   "gzip -c basic.szx | head -c 60 > cut.gz; filmation info cut.gz");
    expect_failure(1, "limit of 16 MiB", "filmation info /dev/zero");
    expect_failure(1, "limit of 16 MiB",
                   "head -c 17000000 /dev/zero | gzip > big.gz; filmation info big.gz");
    expect_failure(1, "does not hold Knight Lore", "filmation trace basic.szx --ticks 1");
    expect_failure(1, "keys: cannot be read", "filmation run basic.szx --frames 1 --keys keys");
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
