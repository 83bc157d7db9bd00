# shellcheck shell=bash disable=SC2154
# Makes the self-contained folder from the libraries of this system, which must be Debian or one of its kin.
#
#   bin/tacho        finds its libraries by a path relative to itself, and their files through OwnLibraries.swift
#   libexec/tacho    the libraries, the fonts and their configuration
#   share            the manual page, completions and licences

# The command asks for these by name when it first needs them. libcurl stays the system's, with its certificates.
late_libraries='libzip|librsvg-2|libturbojpeg|libharfbuzz-subset'
runtimes='ld-linux[^.]*|libc|libm|libdl|libpthread|librt|libresolv|libstdc\+\+|libgcc_s'

# Makes the folder $1.
make_folder() {
    require 'patchelf:command -v patchelf' 'binutils:command -v objdump' 'gcc:command -v gcc' \
        'libzip5|libzip4t64|libzip4:has_library libzip' 'librsvg2-2:has_library librsvg-2' \
        'libturbojpeg0|libturbojpeg:has_library libturbojpeg' 'libharfbuzz-subset0:has_library libharfbuzz-subset' \
        'fonts-inter:dpkg -s fonts-inter'
    local own=$1/libexec/tacho libraries data
    install_into "$1"
    mapfile -t libraries < <(needed_libraries)
    mapfile -t data < <(dpkg -L fonts-inter | grep -E '\.[ot]t[fc]$')
    install -D -m 644 -t "$own" "${libraries[@]}" /usr/share/libthai/thbrk.tri
    install -D -m 644 -t "$own/fonts" "${data[@]}"
    write_font_configuration >"$own/fonts.conf"
    relink_expat "$own"
    link_privately "$1/bin/tacho" "$own"
    copy_licences "$1/share/doc/tacho" "${libraries[@]}" "${data[0]}" /usr/share/libthai/thbrk.tri
}

# Prints the path of each library that the command can come to load, but for the C and C++ runtimes and libcurl.
needed_libraries() {
    local late
    mapfile -t late < <(/sbin/ldconfig -p | grep -E "^\s($late_libraries)\.so\.[0-9]+ " | awk '!seen[$1]++ {print $NF}')
    { printf '%s\n' "${late[@]}" && ldd "$tacho" "${late[@]}" | awk '$2 == "=>" {print $3}'; } |
        grep -vE "/($runtimes)\.so" | sort -u
}

# Fontconfig's own rules are written in before ours, since those of the user's system may be too new for this copy.
write_font_configuration() {
    local rules
    echo '<fontconfig>'
    for rules in 10-scale-bitmap-fonts 30-metric-aliases 40-nonlatin 45-generic 45-latin 49-sansserif 60-generic \
        60-latin 65-nonlatin 90-synthetic; do
        sed '1,/<fontconfig>/d; /<\/fontconfig>/,$d' "/usr/share/fontconfig/conf.avail/$rules.conf"
    done
    sed '1,/<fontconfig>/d' "$root/Packaging/fonts.conf"
}

# On Debian 12, only Expat needs glibc 2.36, for one function that libbsd has too. Taking it from there, in the folder
# $1, lets in the many systems that have 2.35.
relink_expat() {
    local objects
    objects=$(gcc -print-file-name=libexpat.a)
    [[ -e $1/libbsd.so.0 && -e $objects ]] || return 0
    gcc -shared -s -Wl,-soname,libexpat.so.1,-z,relro,-z,now -o "$1/libexpat.so.1" \
        -Wl,--whole-archive "$objects" -Wl,--no-whole-archive "$1/libbsd.so.0"
}

# Links the command $1 with the libraries in $2. They get names of their own, or else the system's libcurl would be
# given these in place of the versions that it was built for.
link_privately() {
    local file name renames=()
    for file in "$2"/*.so.*; do
        name=${file##*/}
        [[ ! $name =~ ^($late_libraries)\.so ]] || continue
        renames+=(--replace-needed "$name" "${name/.so/-tacho.so}")
        patchelf --set-soname "${name/.so/-tacho.so}" "$file"
        mv "$file" "$2/${name/.so/-tacho.so}"
    done
    for file in "$1" "$2"/*.so.*; do patchelf "${renames[@]}" "$file"; done
    # Unlike the newer RUNPATH, an RPATH comes before the user's LD_LIBRARY_PATH.
    patchelf --force-rpath --set-rpath "\$ORIGIN/../libexec/tacho" "$1"
    for file in "$2"/*.so.*; do patchelf --force-rpath --set-rpath "\$ORIGIN" "$file"; done
}

# Writes into $1 the licence of each file that follows, and a list that says where its source is.
copy_licences() {
    local notices=$1 file package
    shift
    install -D -m 644 "$root/Packaging/copyright.txt" "$notices/copyright"
    install -D -m 644 -t "$notices/licenses/common" /usr/share/common-licenses/*
    # shellcheck disable=SC1091
    sed "s|@SYSTEM@|$(source /etc/os-release && echo "$PRETTY_NAME")|" "$root/Packaging/sources.txt" >"$notices/sources.txt"
    for file in "$@"; do
        # A package may list under /lib what lies in /usr/lib, or the other way round.
        package=$(dpkg -S "*$(realpath "$file" | sed 's|^/usr||')" | awk -F '[:,]' 'NR == 1 {print $1}')
        install -m 644 "/usr/share/doc/$package/copyright" "$notices/licenses/$package.txt"
        dpkg-query -W -f "${file##*/}: licenses/$package.txt, \${source:Package}=\${source:Version}\n" "$package" |
            sed -n 1p >>"$notices/sources.txt"
    done
}

# Prints the oldest glibc, like 2.35, that has every symbol which the folder $1 asks for.
least_glibc() {
    objdump -p "$1/bin/tacho" "$1"/libexec/tacho/*.so.* | grep -oP 'GLIBC_\K[0-9]+\.[0-9]+' | sort -V | tail -n 1
}
