#!/bin/sh
# Puts this folder's program in the user's menu, gives it the .sueca files, and links its command
# into ~/.local/bin. With --remover it takes those back. It copies no program and needs no root.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/sueca-torneio.desktop
type=$data/mime/packages/sueca-torneio.xml
icon=$data/icons/hicolor/scalable/apps/sueca-torneio.svg
link=$HOME/.local/bin/sueca-torneio

case ${1:-} in
"")
    for file in "$entry" "$type" "$icon" "$link"; do mkdir -p "$(dirname "$file")"; done
    cp "$here/programa/desktop/sueca-torneio.xml" "$type"
    cp "$here/programa/desktop/sueca-torneio.svg" "$icon"
    ln -sf "$here/sueca-torneio" "$link"
    # A desktop entry reads its escapes twice: as a string, and then as a command. It goes through
    # sh because desktops look for the first word of the command before they read "%%" as "%".
    quoted=$(printf %s "$here/sueca-torneio" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        cat "$here/programa/desktop/sueca-torneio.desktop"
        printf 'Exec=sh "%s" %%f\n' "$quoted"
    } >"$entry"
    echo "O Sueca Torneio está no menu. Se mudar esta pasta de sítio, volte a executar instalar.sh."
    ;;
--remover)
    rm -f "$entry" "$type" "$icon" "$link"
    echo "O Sueca Torneio saiu do menu. Os seus torneios ficaram onde estavam."
    ;;
*)
    echo "Utilização: instalar.sh [--remover]" >&2
    exit 2
    ;;
esac

# A desktop without these tools has no such lists to bring up to date.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
