#!/bin/sh
# refresh-desktop.sh DATADIR tells a desktop, where there is one, of the new entry and file types.
# A package's own tools do that for a staged install.
[ -z "$DESTDIR" ] || exit 0
cd "$MESON_INSTALL_PREFIX" || exit
if command -v update-mime-database >/dev/null; then update-mime-database "$1/mime" 2>/dev/null; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database -q "$1/applications"; fi
exit 0
