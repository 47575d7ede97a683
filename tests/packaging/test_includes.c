/* scripts/check-includes.sh, on small trees. */
#include "tests/support/command.h"

#include <criterion/criterion.h>

#define CHECK "'" SOURCE_FOLDER "/scripts/check-includes.sh' *"

TestSuite(includes, .init = scratch_enter, .fini = scratch_leave);

static void include(const char *file, const char *header) {
    g_free(shell_ok("mkdir -p $(dirname %s); echo '#include \"%s\"' >> %s", file, header, file));
}

Test(includes, may_pass_through_a_subfolder_but_not_come_back_to_it) {
    include("app/main.c", "app/files/read.h");
    include("app/files/read.c", "app/files/read.h");
    include("app/files/read.c", "app/failure.h");
    include("app/failure.c", "base/text.h");
    g_free(shell_ok(CHECK));
    include("app/failure.c", "app/files/write.h");
    expect_output("! " CHECK " 2>&1", "Includes leave app/files/ and come back:\n"
                                      "    app/files/read.c:2: includes app/failure.h\n"
                                      "    app/failure.c:2: includes app/files/write.h\n");
}

Test(includes, a_shortest_chain_is_shown) {
    include("a/x.c", "b/x.h");
    include("b/x.c", "c/deep/x.h");
    include("c/y.c", "a/y.h");
    expect_count(CHECK " 2>&1 | grep -c ': includes '", 3);
    include("c/z.c", "b/z.h");
    expect_output("! " CHECK " 2>&1", "Includes leave b/ and come back:\n"
                                      "    b/x.c:1: includes c/deep/x.h\n"
                                      "    c/z.c:1: includes b/z.h\n");
}
