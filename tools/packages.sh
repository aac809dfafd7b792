# shellcheck shell=bash disable=SC2034
# Installing Debian and Ubuntu packages, for ./run and .ci/run. Everything here speaks on standard error
# only: standard input and output belong to the program.

build_packages=(g++ cmake ninja-build libboost-dev libgl-dev qt6-base-dev qt6-svg-dev qt6-tools-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins
    libqrcodegen-dev libgif-dev libminizip-dev fonts-noto-cjk)
test_packages=(poppler-utils at-spi2-core dbus-daemon xdotool xvfb zbar-tools)
web_packages=(debian-archive-keyring esbuild fontconfig fonts-dejavu-core libdeflate-tools libharfbuzz-bin
    librsvg2-bin python3-fonttools xz-utils)
web_test_packages=(chromium poppler-utils zbar-tools)
bench_packages=(libbenchmark-dev libbox2d-dev libcgal-dev libchipmunk-dev libgeos-dev xvfb xauth)

say() { printf '%s\n' "$@" >&2; }

has() { command -v "$1" >/dev/null; }

is_debian_like() { has dpkg-query && has apt-get && [[ -e /etc/debian_version ]]; }

apt_get() {
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@" >&2 </dev/null
}

# Installs those of the named packages that are not there yet.
install_missing() {
    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Motion Lab needs these packages, which are not installed: ${missing[*]}"
    if ((EUID == 0)) || has sudo; then
        say "Installing them with apt-get$( ((EUID == 0)) || echo ', through sudo')."
        # One unreachable repository fails the update, and need not stop the install.
        apt_get update || true
        apt_get install -y --no-install-recommends "${missing[@]}" && return 0
    fi
    say "They could not be installed. An administrator can do it with:" "    apt-get install ${missing[*]}"
    return 1
}

# Qt's SVG plugins draw the window's icon and the ticks. From this version on they are a package of their own.
install_svg_plugins() {
    dpkg --compare-versions "$(dpkg-query -W -f '${Version}' qt6-svg-dev 2>/dev/null)" lt 6.7.2-5~ ||
        install_missing qt6-svg-plugins
}
