#!/bin/sh
# Put Batalla in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# The folder goes in Path, where only a backslash needs escaping; Exec would trip on quotes, $ and %.
escaped=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' -e '^#' "$here/batalla.desktop"
    printf 'Path=%s\nExec=env ./Batalla\nIcon=%s/batalla.png\n' "$escaped" "$escaped"
} >"$menu/batalla.desktop"
printf 'Batalla is in your menu. To take it out, delete %s\n' "$menu/batalla.desktop"
