# shellcheck shell=bash
# What ./play and ./check share: the packages that they need, and the build.

# shellcheck disable=SC2034 # read by the scripts that source this one
play_packages=(
    gcc libc6-dev meson ninja-build pkgconf fontconfig fonts-dejavu-core
    libarchive-dev libcglm-dev libepoxy-dev libglfw3-dev libglib2.0-dev libjansson-dev
    libopenal-dev libpng-dev libspectrum-dev libstb-dev zlib1g-dev
    libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri opense-basic
)
# shellcheck disable=SC2034
check_packages=(
    clang-format-22 clang-tidy-22 libclang-rt-22-dev shellcheck libcriterion-dev libz80ex-dev pasmo
    fuse-emulator-sdl xvfb xdotool zip jq python3-jsonschema tiled assimp-utils chromium
)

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
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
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

# configure SOURCE BUILD [OPTION...] sets up a build folder, unless that has been done.
configure() {
    local source=$1 build=$2
    shift 2
    [[ -f $build/build.ninja ]] || meson setup "$build" "$source" "$@" >&2
}
