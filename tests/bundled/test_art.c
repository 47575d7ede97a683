/* The tool that makes Broomhold's art into assembly, as someone who edits that art would run it. */
#include "tests/support/command.h"

#include <criterion/criterion.h>

#define TOOL "'" BUILD_FOLDER "/snapshots/broomhold/art/broomhold-art' . ."

static void copy_sources() {
    scratch_enter();
    g_free(shell_ok("cp '%s'/snapshots/broomhold/art/*.txt .", SOURCE_FOLDER));
}

TestSuite(art, .init = copy_sources, .fini = scratch_leave);

Test(art, notes_letters_and_drawings_assemble_to_the_bytes_that_their_formats_say) {
    g_free(shell_ok("printf '= a 5\\nA4 C#5:2 | -\\n; C4\\n= b 1\\nBb3:255\\n' > tunes.txt"));
    g_free(shell_ok(
        "printf '= font\\n.#...... ##.....#\\n..#..... ...#....\\n= title\\n"
        "#........#\\n.#........\\n= skyline\\n-......##.......\\n' > lettering.txt && " TOOL));
#define BYTES_OF(name) "pasmo " name ".asm out && od -An -v -tu1 -w999 out | tr -s ' '"
    expect_output(BYTES_OF("tunes"), " 69 5 73 10 0 5 255 58 255 255\n");
    expect_output(BYTES_OF("font"), " 64 32 0 0 0 0 0 0 193 16 0 0 0 0 0 0 0");
    expect_output(BYTES_OF("title"), " 128 64 64 0 1 128 70 65\n");
    g_free(shell_ok("pasmo sprites.asm out && test $(wc -c < out) -lt 15000"));
}

Test(art, a_mistake_is_reported_with_its_file_and_line) {
    g_free(shell_ok("printf '= a 5\\nA4\\nH4\\n' > tunes.txt"));
    expect_failure(1, "tunes.txt:3: expected", TOOL);
    g_free(shell_ok("sed -i '/^= guard$/,/^$/s/^[-#.]/.&/' drawings.txt"));
    expect_failure(1, "\"guard\" must be 4 frames of one width", TOOL);
    g_free(shell_ok("printf '= gate\\n##\\n#\\n' > drawings.txt"));
    expect_failure(1, "drawings.txt:3: a row of \"gate\" must be 2 of", TOOL);
    g_free(shell_ok("printf '= gate\\n##\\n' > drawings.txt"));
    expect_failure(1, "no drawing under a line \"= locked gate\"", TOOL);
    g_free(shell_ok("printf '= gate\\n%%040d\\n' 0 | tr 0 '#' > drawings.txt"));
    expect_failure(1, "gate: frame 0 must be 1 to 32 pixels wide", TOOL);
}

Test(art, a_strip_is_cut_into_frames_that_gain_a_black_edge) {
    g_free(shell_ok("sed -i '/^= flame$/,/^$/d' drawings.txt && "
                    "printf '= flame\\n#. ##\\n' >> drawings.txt && " TOOL));
    expect_output("grep -A4 G_FLAME+0 sprites.asm | sed 1d | tr -d ' \\n'",
                  "defb1,3defb$40,$00defb$E0,$40defb$40,$00");
    expect_output("grep -A4 G_FLAME+1 sprites.asm | sed 1d | tr -d ' \\n'",
                  "defb1,3defb$60,$00defb$F0,$60defb$60,$00");
}
