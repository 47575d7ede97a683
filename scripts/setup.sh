# shellcheck shell=bash
# What ./play and ./check share: the packages that they need, and the build.

# shellcheck disable=SC2034 # read by the scripts that source this one
play_packages=(
    libc6-dev meson ninja-build pasmo pkgconf fontconfig fonts-dejavu-core
    libarchive-dev libcglm-dev libepoxy-dev libglfw3-dev libglib2.0-dev libjansson-dev
    libopenal-dev libpng-dev libspectrum-dev libstb-dev zlib1g-dev
    libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri opense-basic
)
# shellcheck disable=SC2034
check_packages=(
    clang-format-22 clang-tidy-22 libclang-rt-22-dev shellcheck libcriterion-dev libz80ex-dev
    fuse-emulator-sdl xvfb xdotool zip jq python3-jsonschema tiled assimp-utils glslang-tools chromium
    bash-completion fish zsh desktop-file-utils shared-mime-info man-db librsvg2-bin
)
# shellcheck disable=SC2034
deb_packages=(binutils dpkg-dev jq)

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# Installs whichever of the named packages are missing.
install_packages() {
    if ! is_debian_12; then
        echo "This is not Debian 12, so nothing is installed. You need these, or their like:" >&2
        echo "  $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source must not stop what the others can give.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 && return
    if [[ ${missing[*]} == *clang*-22* && -z $(apt-cache search --names-only '^clang-22$') ]]; then
        echo "Clang 22 is among Debian 12's security updates. Add bookworm-security to apt's" \
            "sources (see sources.list(5)), and run this again." >&2
    fi
    return 1
}

# install_node_tools SOURCE FOLDER installs what SOURCE/package-lock.json pins, unless that has been
# done. A Node.js from elsewhere will do, and Debian's npm would clash with it.
install_node_tools() {
    local source=$1 folder=$2
    command -v node >/dev/null || install_packages nodejs
    command -v npm >/dev/null || install_packages npm
    command -v npm >/dev/null || return 0 # the tests that need it are skipped, and say so
    cmp -s "$source/package-lock.json" "$folder/node_modules/.installed" && return
    mkdir -p "$folder"
    cp "$source"/package{,-lock}.json "$folder"
    (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund >&2)
    cp "$source/package-lock.json" "$folder/node_modules/.installed"
}

# Whether that compiler is one that meson.build accepts.
is_new_enough() {
    printf '#if __clang_major__ < 22 && __GNUC__ < 16\n#error\n#endif\n' | "$1" -E - &>/dev/null
}

# Sets CC, unless the user has, or the default compiler will do. Debian 12's own gcc is too old.
choose_compiler() {
    [[ -z ${CC:-} ]] && ! is_new_enough cc || return 0
    local compiler
    for compiler in gcc gcc-16 clang clang-22; do
        is_new_enough "$compiler" && export CC=$compiler && return
    done
    install_packages clang-22
    export CC=clang-22
}

# Whether a build folder was set up for C23, in the place where it now is, and still can be.
is_usable() {
    grep -qs -e '-std=c2' "$1/compile_commands.json" &&
        grep -qF "\"directory\": \"$(readlink -f "$1")\"" "$1/compile_commands.json" &&
        ninja -C "$1" build.ninja &>/dev/null
}

# configure SOURCE BUILD [OPTION...] sets up a build folder, unless that has been done.
configure() {
    local source=$1 build=$2
    shift 2
    is_usable "$build" && return
    choose_compiler
    # meson keeps a folder's first compiler and C standard for good, here.
    rm -rf "$build/meson-private"
    meson setup "$build" "$source" "$@" >&2
}
