#!/usr/bin/env bash
# lint.sh BUILD runs clang-tidy on each of our files that has been compiled there since it last
# passed. The build knows which headers a file depends on, so this need not.
set -euo pipefail
rules=$(dirname "$(readlink -f "$0")")/../.clang-tidy
cd "${1:?Give a build folder}"

due() {
    local source object
    # Generated sources are inside the build folder.
    jq -r 'map(select(.file | test("^(\\.\\.)?/"))) | unique_by(.file)[] | [.file, .output] | @tsv' \
        compile_commands.json |
        while IFS=$'\t' read -r source object; do
            [[ $object.linted -nt $object && $object.linted -nt $rules && $object.linted -nt $source ]] ||
                printf '%s\0' "$source" "$object.linted"
        done
}

# shellcheck disable=SC2016 # the inner shell expands them
exec xargs -0 -r -n 2 -P "$(nproc)" -a <(due) sh -c \
    'clang-tidy-22 -p . --quiet --extra-arg=-fno-caret-diagnostics "$0" && mkdir -p "${1%/*}" && touch "$1"'
