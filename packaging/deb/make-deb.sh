#!/usr/bin/env bash
# Builds a Debian package in the current folder, and prints its name: make-deb.sh [BUILD [OPTION...]]
# With BUILD, it packages what has been built there, and gives the options to dpkg-shlibdeps.
set -euo pipefail
umask 022
here=$(dirname "$(readlink -f "$0")")
root=${here%/packaging/deb}
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

build=${1:-$root/build-deb}
if (($# == 0)); then
    install_packages "${play_packages[@]}" "${deb_packages[@]}"
    # Debian's hardening, with no path of this machine in the program.
    eval "$(cd "$root" && DEB_BUILD_MAINT_OPTIONS=hardening=+all DEB_CFLAGS_MAINT_STRIP='-g -O2' \
        dpkg-buildflags --export=sh)"
    configure "$root" "$build" --prefix=/usr -Db_pie=true -Dtests=disabled \
        -Dgames_folder=/usr/share/filmation/games
    ninja -C "$build" >&2
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
usr=$work/debian/tmp/usr
docs=$usr/share/doc/filmation
fact() { meson introspect "$build" "$1" | jq -r "$2"; }
version=$(fact --projectinfo .version)
maintainer="${DEBFULLNAME:-$(git config user.name || id -un)}"
maintainer+=" <${DEBEMAIL:-$(git config user.email || echo "$(id -un)@$(uname -n)")}>"

meson install -C "$build" --no-rebuild --quiet --destdir "$work/staged"
mkdir -p "$work/debian/tmp/DEBIAN"
mv "$work/staged$(fact --buildoptions '.[] | select(.name == "prefix").value')" "$usr"
mv "$usr/share/zsh/"{site-functions,vendor-completions}
strip --remove-section=.comment --remove-section=.note "$usr/bin/filmation"

# The font is built into the program, so its notice goes with it.
rm "$docs/LICENSE"
{
    cat "$here/copyright"
    echo
    sed -n '/^Files: \*/,/^$/{s/^Files: .*/Files: font.ttf/;/^$/d;p}' /usr/share/doc/fonts-dejavu-core/copyright
} >"$docs/copyright"
printf 'filmation (%s) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- %s  %s\n' \
    "$version" "$maintainer" "$(date -uR -d "@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}")" >"$work/debian/changelog"
gzip -9nc "$work/debian/changelog" >"$docs/changelog.gz"
gzip -9n "$usr"/share/man/man*/*
control=$(<"$here/control")
echo "${control/@MAINTAINER@/"$maintainer"}" >"$work/debian/control"

(
    cd "$work"
    dpkg-shlibdeps "${@:2}" "$usr/bin/filmation"
    dpkg-gencontrol
    cd debian/tmp
    find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums
) >&2
package=filmation_${version}_$(dpkg --print-architecture).deb
dpkg-deb --root-owner-group --build "$work/debian/tmp" "$package" >&2
echo "$package"
