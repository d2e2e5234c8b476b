# shellcheck shell=bash
# The steps that make the site and snake.html.
# scripts/web runs them in the project's folder, with $SCRATCH set.

PAGE=src/platform/web/page

# usage: build_module OUTPUT SOURCE...
build_module() {
    local output=$1
    shift
    # These instructions make the module smaller, and every browser that can run the page has them.
    local instructions=(-mbulk-memory -mnontrapping-fptoint -msign-ext)
    # Inlining and strength reduction trade size for a speed that the page does not need.
    local less_code=-Wl,-mllvm,-inline-threshold=0,-mllvm,-disable-lsr
    # Clang ends by running Binaryen's wasm-opt, which must know that these instructions are
    # allowed. --strip-all would remove that information, so use --strip-debug.
    clang @src/platform/web/compile_flags.txt -Isrc -I"$SCRATCH" -Oz -DNDEBUG "${instructions[@]}" -flto \
        "$less_code" -mexec-model=reactor -Wl,--strip-debug,--stack-first,-z,stack-size=524288 \
        "$@" -lc-printscan-no-floating-point -o "$output"
    # --low-memory-unused is safe because the lowest addresses are the far end of the stack.
    # --rereloop rebuilds the control flow. It needs --flatten before it and two rounds of -Oz after
    # it.
    wasm-opt --flatten --rereloop -Oz -Oz --low-memory-unused --zero-filled-memory \
        --strip-producers --strip-target-features "$output" -o "$output"
}

minify() {
    esbuild --minify --charset=utf8 --target=es2022 --log-level=warning "$@"
}

# Bundles a script with the files that assets.js imports, which esbuild finds in $SCRATCH.
# usage: bundle LOADER ARGUMENT...
bundle() {
    NODE_PATH=$SCRATCH minify --bundle --format=esm --loader:.{wasm,woff2,mo}="$1" "${@:2}"
}

# Prints a script that imports each language's catalogue.
list_catalogues() {
    local codes code
    codes=$(sed 's/^LANGUAGE(//; s/,.*//' "$SCRATCH/language_rows.h")
    for code in $codes; do
        echo "import $code from '$code.mo';"
    done
    echo "export default {"
    for code in $codes; do
        echo "'$code.mo': $code,"
    done
    echo "};"
}

build_assets() {
    local sources
    rm -f "$SCRATCH"/*.mo
    packaging/compile_languages.sh "$SCRATCH"
    list_catalogues >"$SCRATCH/catalogues.js"
    mapfile -t sources < <(find src -name '*.c' -not -path 'src/platform/*' | sort)
    build_module "$SCRATCH/snake.wasm" "${sources[@]}" src/platform/web/*.c
    # Use Debian's own Python, because that is where the font tools are installed.
    PATH=/usr/bin:$PATH python3 -B packaging/web/cut_font.py \
        /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf src po "$SCRATCH/font.woff2"
}

# usage: build_code FOLDER
build_code() {
    bundle file --asset-names='[name]' --define:IS_ONE_FILE=false $PAGE/main.js --outdir="$1"
    minify --define:IS_ONE_FILE=false $PAGE/boot.js $PAGE/style.css --outdir="$1"
}

# usage: build_icons FOLDER
build_icons() {
    clang -std=c11 -Isrc -ffunction-sections -Wl,--gc-sections packaging/web/print_icon.c \
        src/view/{icon,shapes,theme}.c src/view/art/{fly,head,ribbon}.c src/view/scenery/figure.c \
        -lm -o "$SCRATCH/print_icon"
    "$SCRATCH/print_icon" >"$1/icon.svg"
    # A browser would draw an SVG favicon on the page's thread, while the game is starting.
    rsvg-convert --width=48 "$1/icon.svg" | pngquant --nofs --strip 32 - >"$1/favicon.png"
    "$SCRATCH/print_icon" to-the-edges | rsvg-convert --width=192 |
        pngquant --nofs --strip 32 - >"$1/icon.png"
}

write_licences() {
    cat LICENSE
    printf '\nThe font, Snake Sans, is a part of Quicksand. It is under the SIL Open Font License 1.1.\n'
    printf 'Copyright 2011 The Quicksand Project Authors, with Reserved Font Name "Quicksand".\n\n'
    sed -n '/^ PREAMBLE/,/^$/{s/^ \.\?//;p}' /usr/share/doc/fonts-quicksand/copyright
}

# Prints the page with every file that it needs embedded in it. Its policy forbids all network use.
# usage: write_one_file SITE
write_one_file() {
    local policy="default-src data: 'unsafe-inline' 'wasm-unsafe-eval'"
    sed "s/^ *//; /^<link\|^<script/d; s/default-src[^\"]*/$policy/; /^<\/head>/,\$d" $PAGE/index.html
    echo "<link rel=\"icon\" href=\"data:image/png;base64,$(base64 --wrap=0 "$1/favicon.png")\" />"
    printf '<style>\n'
    minify $PAGE/style.css
    printf '</style>\n<script type="module">\n'
    bundle dataurl --define:IS_ONE_FILE=true $PAGE/boot.js
    printf '</script>\n<!--\n%s\n-->\n' "$(<"$1/licence.txt")"
    sed -n 's/^ *//; /^<\/head>/,$p' $PAGE/index.html
}

# Prints what the service worker knows as FILES. Playing needs neither the licences nor the big icons.
# usage: list_files SITE
list_files() (
    cd "$1" || exit
    for file in index.html favicon.png manifest.json v-*/*; do
        digest=
        [[ $file != v-* ]] || digest=sha256-$(sha256sum "$file" | cut -c-64 | tr a-f A-F |
            basenc --decode --base16 | base64)
        printf '"%s":"%s"\n' "$file" "$digest"
    done | paste --serial --delimiters=,
)

# Moves SITE/code to a folder named after a hash of the whole site, so that no cache can mix two
# versions. Then writes the page and the service worker, which refer to that folder.
# usage: seal_version SITE
seal_version() {
    local worker=src/platform/web/worker/worker.js version
    version=v-$(cat "$1"/*.* "$1"/code/* $PAGE/index.html $worker | sha256sum | cut -c-10)
    mv "$1/code" "$1/$version"
    sed "s/^ *//; s|VERSION/|$version/|" $PAGE/index.html >"$1/index.html"
    local files
    files=$(list_files "$1")
    minify --format=iife --define:VERSION="\"$version\"" --define:FILES="{$files}" $worker \
        --outfile="$1/worker.js"
}
