/* What `meson install` and the Debian package give, from the build that is under test. */
#include "app/commands/commands.h"
#include "tests/support/command.h"

#include <criterion/criterion.h>

/* `usr` is the prefix. */
static void install() {
    scratch_enter();
    g_free(shell_ok("meson install -C '" BUILD_FOLDER "' --no-rebuild --destdir \"$PWD/staged\" && "
                    "ln -s \"$(dirname \"$(find staged -type d -name bin)\")\" usr"));
}

TestSuite(installed, .init = install, .fini = scratch_leave);

Test(installed, manual_page_has_no_fault_and_has_every_option_that_help_has) {
    need_program("man");
    g_autofree char *page = shell_ok("LC_ALL=C.UTF-8 MANWIDTH=200 man --warnings -l "
                                     "usr/share/man/man6/filmation.6 2> faults | tee page");
    expect_count("wc -c < faults", 0);
    cr_expect_null(strchr(page, '@'), "%s", page);
    for (int i = 0; i < command_count; i++) {
        g_free(shell_ok(
            "filmation %s --help | grep -oP '^ +(-o, )?\\K--[a-z-]+' > wanted && "
            "sed -n '/^   %s /,/--rom/p' page | grep -oP '^ +(-o, )?\\K--[a-z-]+' | diff - wanted",
            commands[i].name, commands[i].name));
    }
}

Test(installed, desktop_entry_is_valid_and_its_icon_and_file_types_are_there) {
    need_program("desktop-file-validate");
    need_program("update-mime-database");
    need_program("rsvg-convert");
    expect_count("desktop-file-validate usr/share/applications/filmation.desktop | wc -l", 0);
    g_free(shell_ok("cd usr/share; rsvg-convert icons/hicolor/scalable/apps/"
                    "$(sed -n s/^Icon=//p applications/*.desktop).svg > /dev/null && "
                    "update-mime-database mime && sed -n s/^MimeType=//p applications/*.desktop | "
                    "tr ';' '\\n' | grep . | LC_ALL=C sort | diff - mime/types"));
    expect_count("grep -cE ':[*][.](sna|z80|szx|tap|tzx|pzx|csw)$' usr/share/mime/globs2", 7);
}

/* Each ends in a word that has one completion. */
static const char *const lines[][2] = {
    {"rend", "render"},
    {"rooms kni", "knight-lore"},
    {"info my", "my.z80"},
    {"render my.z80 --came", "--camera"},
    {"render my.z80 --camera fi", "first-person"},
    {"--look=cl", "classic"},
    {"render my.z80 -o m", "my.z80"},
    {"import a.world --into kni", "knight-lore"},
    {"rooms --format m", ""},
    {"info --came", ""},
};

/* `shell` is given the line, and prints what it would offer. */
static void expect_completions(const char *shell) {
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *offered =
            shell_ok("touch my.z80; LINE='filmation %s' %s | cut -f1 | sed 's/^--.*=//'",
                     lines[i][0], shell);
        cr_expect_str_eq(g_strchomp(offered), lines[i][1], "`%s` gave %s", lines[i][0], offered);
    }
}

Test(installed, bash_completes_commands_options_values_games_and_files) {
    if (!g_file_test("/usr/share/bash-completion/bash_completion", G_FILE_TEST_EXISTS)) {
        skip_without("bash-completion");
    }
    expect_completions(
        "bash -c '. /usr/share/bash-completion/bash_completion; "
        ". usr/share/bash-completion/completions/filmation; compopt() { :; }; "
        "_quote_readline_by_ref() { printf -v \"$2\" %s \"$1\"; }; " /* as there is no readline */
        "COMP_LINE=$LINE COMP_POINT=${#LINE} COMP_WORDS=(${LINE/=/ = }); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _filmation; echo \"${COMPREPLY[@]}\"'");
}

Test(installed, fish_completes_the_same) {
    need_program("fish");
    expect_completions("fish -c 'source usr/share/fish/*/filmation.fish; complete -C $LINE'");
}

Test(installed, zsh_can_read_its_script) {
    need_program("zsh");
    g_free(shell_ok("zsh -n usr/share/zsh/site-functions/_filmation"));
}

TestSuite(deb, .init = scratch_enter, .fini = scratch_leave);

/* A compiler's sanitizer libraries may be in no package. */
Test(deb, names_the_libraries_and_the_rom_and_holds_a_program_that_runs) {
    need_program("dpkg-shlibdeps");
    g_free(shell_ok("DPKG_DEB_COMPRESSOR_TYPE=none '" SOURCE_FOLDER "/packaging/deb/make-deb.sh' "
                    "'" BUILD_FOLDER
                    "' --ignore-missing-info && dpkg-deb -R filmation_*.deb root"));
    g_autofree char *depends = shell_ok("dpkg-deb -f filmation_*.deb Depends");
    for (const char **name = (const char *[]){"libglfw3", "libspectrum8", "libopenal1", "libegl1",
                                              "opense-basic", nullptr};
         *name; name++) {
        cr_expect(strstr(depends, *name), "%s is not in %s", *name, depends);
    }
    g_free(shell_ok("cd root && md5sum --quiet -c DEBIAN/md5sums && test \"$(usr/bin/filmation "
                    "--version)\" = \"filmation $(dpkg-deb -f ../*.deb Version)\""));
    expect_output("cat root/usr/share/doc/filmation/copyright", "Bitstream");
}
