# shellcheck shell=bash disable=SC2154
# The three forms in which Tacho is handed out. Each function writes its file into the folder that is its last argument.

# The self-contained folder $1 as an archive.
make_archive() {
    tar -C "${1%/*}" --sort=name --owner=0 --group=0 --numeric-owner -czf "$2/${1##*/}.tar.gz" "${1##*/}"
}

# The Python module, with the self-contained folder $1 as its data. Installers put that at the top of the environment,
# so the command that lands on the PATH is the real one, and starts no Python.
make_wheel() {
    require 'python3-wheel:/usr/bin/python3 -c "import wheel"'
    local tree=$scratch/wheel glibc
    local about=$tree/tacho-$version.dist-info
    glibc=$(least_glibc "$1")
    install -D -m 644 -t "$tree/tacho" "$root"/Packaging/python/tacho/{*.py,py.typed}
    install -D -m 644 -t "$about/licenses" "$root/LICENSE" "$1"/share/doc/tacho/{copyright,sources.txt}
    mkdir "$tree/tacho-$version.data"
    cp -al "$1" "$tree/tacho-$version.data/data"
    cat - "$root/docs/python.md" >"$about/METADATA" <<METADATA
Metadata-Version: 2.1
Name: tacho
Version: $version
Summary: Draw gauges, knobs and dashboards to PNG, PDF and SVG
License: MIT; the bundled libraries and fonts have their own, in share/doc/tacho
Classifier: Private :: Do Not Upload
Classifier: Typing :: Typed
Requires-Python: >=3.9
Description-Content-Type: text/markdown

METADATA
    cat >"$about/WHEEL" <<WHEEL
Wheel-Version: 1.0
Generator: tacho
Root-Is-Purelib: false
Tag: py3-none-manylinux_${glibc/./_}_$(uname -m)
WHEEL
    /usr/bin/python3 -m wheel pack "$tree" --dest-dir "$2" >/dev/null
}

# The command alone, for the system's libraries.
make_deb() {
    require 'dpkg-dev:command -v dpkg-shlibdeps'
    local tree=$scratch/debian/tacho depends architecture size
    install_into "$tree/usr"
    mv "$tree/usr/share/zsh/site-functions" "$tree/usr/share/zsh/vendor-completions"
    gzip -9n "$tree/usr/share/man/man1/tacho.1"
    install -D -m 644 "$root/Packaging/copyright.txt" "$tree/usr/share/doc/tacho/copyright"

    # What the binary links is read from it. The libraries that it loads when it needs them are only recommended, under
    # each name that Debian and Ubuntu have for them.
    install -d -m 755 "$tree/DEBIAN"
    touch "$scratch/debian/control"
    depends=$(cd "$scratch" && dpkg-shlibdeps --warnings=0 -O "$tree/usr/bin/tacho")
    architecture=$(dpkg --print-architecture)
    size=$(du -sk "$tree" | cut -f 1)
    cat >"$tree/DEBIAN/control" <<CONTROL
Package: tacho
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The Tacho authors} <${DEBEMAIL:-maintainer@tacho.invalid}>
Installed-Size: $size
Depends: ${depends#shlibs:Depends=}, fonts-inter
Recommends: libzip5 | libzip4t64 | libzip4, librsvg2-2, libturbojpeg0 | libturbojpeg, libharfbuzz-subset0, libcurl4t64 | libcurl4
Suggests: fonts-noto-core, fonts-noto-cjk
Section: graphics
Priority: optional
Description: draw gauges, knobs and dashboards to PNG, PDF and SVG
 Tacho draws instruments from flags, documents or spreadsheet exports,
 at any resolution and true to size on paper.
CONTROL
    dpkg-deb --root-owner-group -Zgzip --build "$tree" "$1/tacho_${version}_$architecture.deb" >/dev/null
}
