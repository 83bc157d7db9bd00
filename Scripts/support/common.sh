# shellcheck shell=bash
# What every script shares: the project's root, system packages, and the release build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Installs the Debian packages that are missing. Each argument is PACKAGE:TEST, where TEST is a command that
# succeeds if what the package brings is already there, from whatever source. A package whose name differs between
# systems is written as NAME|NAME.
require() {
    local need missing=()
    for need in "$@"; do
        eval "${need#*:}" >/dev/null 2>&1 || missing+=("${need%%:*}")
    done
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Install these with your package manager (Debian's names), then try again: ${missing[*]}" >&2
        return 1
    fi
    local as_root=()
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            echo "Run this as root, then try again: apt-get install ${missing[*]}" >&2
            return 1
        }
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    # One unreachable source should not stop an install that the others can serve.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    local packages=()
    for need in "${missing[@]}"; do packages+=("$(available_name "$need")"); done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" \
        >/dev/null </dev/null
}

# Prints the first of the names in NAME|NAME that apt can install, or else the last.
available_name() {
    local name
    for name in ${1//|/ }; do
        [[ $(apt-cache show "$name" 2>/dev/null) != *Version:* ]] || break
    done
    echo "$name"
}

# Like require for the one PACKAGE:TEST in $1, but a failure only says what is lost without it, which is $2.
recommend() { require "$1" || echo "Going on without ${1%%:*}, so $2." >&2; }

has_library() { [[ $(uname) != Linux || $(/sbin/ldconfig -p) == *"$1.so"* ]]; }

require_build_packages() {
    command -v swift >/dev/null || {
        echo "Tacho needs Swift 6 or later: https://www.swift.org/install" >&2
        return 1
    }
    require 'pkg-config:command -v pkg-config' 'libcairo2-dev:pkg-config cairo' 'libpango1.0-dev:pkg-config pangocairo' \
        'libisal-dev:pkg-config libisal' 'libyaml-dev:pkg-config yaml-0.1' 'zlib1g-dev:pkg-config zlib' \
        'libexpat1-dev:pkg-config expat' 'fontconfig:command -v fc-list'
    # Loaded only by a run that needs them.
    recommend 'libzip5|libzip4t64|libzip4:has_library libzip' 'workbooks cannot be read'
    recommend 'libcurl4t64|libcurl4:has_library libcurl' 'no server can be queried'
    recommend 'librsvg2-2:has_library librsvg-2' 'SVG images cannot be read'
    recommend 'libturbojpeg0|libturbojpeg:has_library libturbojpeg' 'JPEG images cannot be read'
    recommend 'libharfbuzz-subset0:has_library libharfbuzz-subset' 'fonts in PDFs lose their hints'
    recommend 'fonts-inter:fc-list -q Inter' "text is set in the system's sans-serif"
}

# SwiftPM warns about a flag in Pango's pkg-config file, which does no harm.
without_noise() { grep --line-buffered -v 'prohibited flag(s): -pthread' || true; }

# Brings the debug build in .build/strict up to date, with warnings as errors.
build_strictly() {
    swift build --package-path "$root" --scratch-path "$root/.build/strict" -Xswiftc -warnings-as-errors 2>&1 |
        without_noise | grep -v '^\['
}

# Builds the product $1, optimised, into .build/release.
build_product() {
    require_build_packages
    # Debug information would add a fifth to the build's time. Functions keep their names without it.
    local flags=(--package-path "$root" -c release --product "$1" -debug-info-format none) log=$root/.build/release.log
    # The tests check at run time that no two accesses to a value overlap, and the command is quicker without that.
    flags+=(-Xswiftc -enforce-exclusivity=unchecked)
    [[ $(uname) != Linux ]] || flags+=(--static-swift-stdlib)
    mkdir -p "$root/.build"
    swift build "${flags[@]}" >"$log" 2>&1 </dev/null || {
        without_noise <"$log" >&2
        return 1
    }
}

# Sets $tacho to a release build that is up to date. On Linux it needs no Swift toolchain to run.
build_release() {
    tacho=$root/.build/tacho
    if [[ -x $tacho && -z $(find "$root/Sources" "$root/Package.swift" -newer "$tacho" -print -quit) ]]; then return; fi
    echo "Building tacho; the first time takes a few minutes." >&2
    build_product tacho
    cp "$root/.build/release/tacho" "$tacho.$$"
    mv "$tacho.$$" "$tacho"
}

# Sets $tacho to the command that TACHO names, or else to the release build.
choose_command() { if [[ -n ${TACHO:-} ]]; then tacho=$TACHO; else build_release; fi; }

# Sets $environment to a Python environment of the given name, with the given packages in it.
python_environment() {
    environment=$root/.build/python-$1
    shift
    [[ $(cat "$environment/packages" 2>/dev/null) != "$*" ]] || return 0
    require 'python3-venv:python3 -c "import ensurepip"'
    echo "Installing into $environment: $*" >&2
    python3 -m venv "$environment"
    "$environment/bin/pip" install -q --disable-pip-version-check "$@" >&2
    echo "$*" >"$environment/packages"
}

# Installs the conda-forge package $2 into the folder $1, unless that has been done.
conda_environment() {
    [[ ! -e $1/installed ]] || return 0
    command -v micromamba >/dev/null || {
        echo "Install micromamba, which fetches $2, then try again." >&2
        return 1
    }
    micromamba create -y -q -p "$1" -c conda-forge "$2" >&2
    touch "$1/installed"
}

# Sets $scratch to a folder that is removed when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# Puts the release build, its completions and its manual page under the prefix $1.
install_into() {
    local file words
    mkdir -p "$1/bin"
    install -s -m 755 "$tacho" "$1/bin/tacho"
    while read -r file words; do
        mkdir -p "$(dirname "$1/share/$file")"
        # shellcheck disable=SC2086
        "$tacho" $words >"$1/share/$file"
    done <<FILES
man/man1/tacho.1 manpage
bash-completion/completions/tacho completions bash
zsh/site-functions/_tacho completions zsh
fish/vendor_completions.d/tacho.fish completions fish
FILES
}
