#!/bin/sh
# Compiles each po/CODE.po to FOLDER/CODE.mo. It also writes two lists for C to include:
# language_rows.h has what each catalogue's header says, and catalogue_rows.h has the .mo files.
# usage: compile_languages.sh FOLDER
set -eu
folder=$1
mkdir -p "$folder"
: >"$folder/language_rows.new"
: >"$folder/catalogue_rows.new"

# Prints a field of the catalogue's header, which is the translation of the empty message.
field() {
    msgunfmt --no-wrap "$folder/$code.mo" | sed -n "/^\$/q; s/^\"$1: \(.*\)\\\\n\"\$/\1/p"
}

for catalogue in "$(dirname "$0")"/../po/*.po; do
    [ -e "$catalogue" ] || continue
    code=$(basename "$catalogue" .po)
    msgfmt --check --no-hash --output-file="$folder/$code.mo" "$catalogue"
    name=$(field X-Language-Name)
    if [ -z "$name" ]; then
        echo "po/$code.po: its header needs X-Language-Name, the language's name for itself" >&2
        exit 1
    fi
    is_right_to_left=false
    [ "$(field X-Direction)" != rtl ] || is_right_to_left=true
    plural=$(field Plural-Forms | sed 's/.*plural *=//; s/;.*//')
    echo "LANGUAGE($code, \"$name\", $is_right_to_left, $plural)" >>"$folder/language_rows.new"
    {
        echo "CATALOGUE($code,"
        od -An -v -to1 "$folder/$code.mo" | sed 's/ *$//; s/  */\\/g; s/.*/"&"/'
        echo ")"
    } >>"$folder/catalogue_rows.new"
done

# Replace a list only if it has changed, so that an unchanged one causes no recompiling.
for list in "$folder/language_rows" "$folder/catalogue_rows"; do
    cmp -s "$list.new" "$list.h" || cp "$list.new" "$list.h"
done
