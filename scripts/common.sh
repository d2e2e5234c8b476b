# shellcheck shell=bash
# What the scripts share: the project's folder, and the Debian packages that each job needs.
# It keeps to bash 3.2, which is the one that macOS has.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

update_package_lists() {
    # One unreachable source fails the update, though the others may be enough.
    [[ ${lists_are_fresh:-} ]] || as_root apt-get update -qq >&2 || true
    lists_are_fresh=1
}

# Fails if the installed package, or else the one that apt would install, is older than VERSION.
# usage: require_version PACKAGE VERSION
require_version() {
    command -v dpkg-query >/dev/null || return 0
    local version
    if is_installed "$1"; then
        version=$(dpkg-query --show --showformat='${Version}\n' "$1" | sed -n 1p)
    else
        update_package_lists
        version=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    fi
    if [[ $version ]] && dpkg --compare-versions "${version#*:}" lt "$2"; then
        echo "Snake needs $1 $2 or newer, but this system's is $version." >&2
        echo "Nothing was installed. See \"Older systems\" in docs/installing.md." >&2
        return 1
    fi
}

# Installs those of the named packages that are missing, or names them and fails.
require_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed (see docs/installing.md). These are needed: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    update_package_lists
    if ! as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
}

# A script calls this before it installs anything else. The versions are those in CMakeLists.txt.
require_desktop_packages() {
    require_version libsdl2-dev 2.26
    require_version libpango1.0-dev 1.44
    require_version cmake 3.21
    require_packages gcc libc6-dev make cmake pkg-config gettext libsdl2-dev libcairo2-dev libpixman-1-dev \
        libpango1.0-dev libglib2.0-dev libx11-dev libxss-dev libdecor-0-plugin-1-cairo \
        fonts-quicksand
}

require_window_packages() {
    require_packages python3 xvfb openbox xdotool x11-utils
}

require_web_packages() {
    # These are the oldest that the page has been built with.
    require_version binaryen 108
    require_version esbuild 0.17
    # The runtime library's package carries the version of Debian's default Clang.
    require_packages clang lld gettext binaryen wasi-libc libc6-dev esbuild fonts-quicksand \
        python3-fonttools python3-brotli librsvg2-bin pngquant
    require_packages "libclang-rt-$(clang_version)-dev-wasm32"
}

# Run it in the project's folder.
require_node_modules() {
    command -v npm >/dev/null || require_packages nodejs npm
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        npm ci --no-audit --no-fund
    fi
}

clang_version() {
    clang -dumpversion | cut -d. -f1
}

# Builds a target in a folder under build/, and shows the output only if that fails.
# usage: build_quietly FOLDER TARGET [CMAKE_OPTION]...
build_quietly() {
    local folder=$ROOT/build/$1 target=$2
    shift 2
    mkdir -p "$folder"
    if ! { cmake -S "$ROOT" -B "$folder" "$@" &&
        cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"; } >"$folder/log" 2>&1; then
        cat "$folder/log" >&2
        return 1
    fi
}
