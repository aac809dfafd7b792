# shellcheck shell=bash disable=SC2154
# Finds or makes what a build for the browser needs, for ./run web. What it makes is kept outside the checkout,
# and a step that was finished is not done again. It is part of ./run.

qt_version=6.8.2
emscripten_version=3.1.58
# The Debian release that has this Qt's source.
source_release=trixie

# Without WebAssembly's own exceptions, Qt calls by way of JavaScript. Each feature left out shortens the download.
qt_options=(-platform wasm-emscripten -release -optimize-size -static -nomake examples -nomake tests
    -feature-wasm-simd128 -feature-wasm-exceptions -no-dbus -no-gif -no-ico -no-libjpeg)
for feature in network sql testlib xml concurrent printsupport textodfwriter textmarkdownwriter \
    imageformat_bmp imageformat_ppm imageformat_xbm mdiarea calendarwidget datetimeedit colordialog fontdialog \
    wizard dial lcdnumber columnview undoview splashscreen systemtrayicon; do
    qt_options+=("-no-feature-$feature")
done
tuning=$root/tools/web/quick_painting.cmake

web_cache=${MOTIONLAB_WEB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/motionlab}
sources=$web_cache/sources

# Runs a command unless the folder has been finished, and clears away what an interrupted try left there.
once() {
    local folder=$1 doing=$2
    [[ ! -e $folder/.finished ]] || return 0
    say "$doing"
    rm -rf "$folder"
    "${@:3}"
    touch "$folder/.finished"
}

from_conda_forge() {
    local tool
    for tool in micromamba mamba conda; do
        if has $tool; then
            $tool create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
            return
        fi
    done
    say "Emscripten and Qt's tools come from conda-forge, and Debian has no program that installs from there." \
        "Install micromamba, mamba or conda, or point MOTIONLAB_QT_WASM at a Qt for WebAssembly that you have." \
        "docs/browser.md says how."
    exit 2
}

# Through this system's own Debian mirror, with lists of its own, so that the system's are left alone.
unpack_debian_source() {
    local package=$1 apt=$web_cache/apt mirror options
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
        awk '$1 ~ /^(bullseye|bookworm|trixie|forky|sid|(old)?stable)$/ { print $2; exit }') || true
    if [[ -z $mirror ]]; then
        say "The source of $package comes from Debian, and this system has no Debian mirror." \
            "Unpack it as $sources/$package, and make an empty file .finished there."
        exit 2
    fi
    mkdir -p "$apt/lists/partial" "$sources"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $source_release main" >"$apt/list"
    options=(-qq -o "Dir::Etc::SourceList=$apt/list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$apt/lists"
        -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    (cd "$apt" && apt-get "${options[@]}" source --download-only "$package")
    # Without Debian's changes, which are for Linux.
    mkdir "$sources/$package"
    tar -xf "$apt/$package"_*.orig.tar.?z --strip-components=1 -C "$sources/$package"
    # The site passes it on, as the licence asks.
    mv "$apt/$package"_*.orig.tar.?z "$sources/$package"
    rm "$apt/$package"_*
}

debian_source() { once "$sources/$1" "Fetching the source of $1." unpack_debian_source "$1"; }

build_qt() {
    local work=$web_cache/building
    rm -rf "$work"
    mkdir -p "$work/base" "$work/svg"
    local cmake_options=(-Wno-dev -DQT_UNITY_BUILD=ON "-DQT_HOST_PATH_CMAKE_DIR=$qt_host/lib/cmake" -DCMAKE_CXX_FLAGS=-w)
    if ! (cd "$work/base" && "$sources/qt6-base/configure" -prefix "$qt_wasm" -qt-host-path "$qt_host" \
        "${qt_options[@]}" -- "${cmake_options[@]}" "-DCMAKE_PROJECT_QtBase_INCLUDE=$tuning") >"$work/log" 2>&1; then
        say "Qt could not be configured. The reason is in $work/log."
        exit 2
    fi
    cmake --build "$work/base" --parallel "$(job_count)"
    cmake --install "$work/base" >>"$work/log"
    "$qt_wasm/bin/qt-cmake" -S "$sources/qt6-svg" -B "$work/svg" -G Ninja "${cmake_options[@]}" >>"$work/log"
    cmake --build "$work/svg" --parallel "$(job_count)"
    cmake --install "$work/svg" >>"$work/log"
    rm -rf "$work"
}

# Sets qt_wasm, and puts its Emscripten in the environment.
find_web_toolchain() {
    if is_debian_like; then debian_source qr-code-generator && debian_source giflib && debian_source zlib; fi
    if [[ -n ${MOTIONLAB_QT_WASM-} ]]; then
        qt_wasm=$MOTIONLAB_QT_WASM
        [[ -x $qt_wasm/bin/qt-cmake ]] || { say "MOTIONLAB_QT_WASM is not a Qt: $qt_wasm has no bin/qt-cmake." && exit 2; }
        [[ -n ${EMSDK-} ]] || { say "That Qt needs its Emscripten. Set EMSDK, as emsdk_env.sh does." && exit 2; }
        return
    fi
    export EMSDK=$web_cache/emscripten-$emscripten_version
    export PATH=$PATH:$EMSDK/bin
    qt_host=$web_cache/qt-$qt_version-tools
    qt_wasm=$web_cache/qt-$qt_version-$({ echo "$emscripten_version ${qt_options[*]}" && grep -v '^#' "$tuning"; } | cksum | cut -d' ' -f1)
    once "$EMSDK" "Installing Emscripten in $web_cache." from_conda_forge "$EMSDK" "emscripten=$emscripten_version"
    # Qt looks here, as emsdk would have it.
    echo "EMSCRIPTEN_ROOT = 'lib/emscripten-$emscripten_version'" >"$EMSDK/.emscripten"
    once "$qt_host" "Installing Qt's tools." from_conda_forge "$qt_host" "qt6-main=$qt_version"
    debian_source qt6-base
    debian_source qt6-svg
    once "$qt_wasm" "Building Qt for the browser. This is done once, and takes about 15 minutes on two cores." build_qt
}

# The site is $build/web.
build_site() {
    local work=$build/wasm python=python3
    # Debian's modules are for its own Python.
    if is_debian_like; then python=/usr/bin/python3; fi
    find_web_toolchain
    [[ $(cat "$work/made-for" 2>/dev/null) == "$root $qt_wasm" ]] || rm -rf "$work"
    if [[ ! -d $work ]]; then
        say "Setting up the build for the browser. The first one takes a few minutes."
        # Boost alone, for the system's other headers are not for WebAssembly.
        mkdir -p "$work/include"
        ln -s "${BOOST_HEADERS:-/usr/include}/boost" "$work/include/boost"
        "$qt_wasm/bin/qt-cmake" -S "$root" -B "$work" -G Ninja --log-level=WARNING "-DBOOST_HEADERS=$work/include" \
            "-DMOTIONLAB_SITE=$build/web" "-DMOTIONLAB_PYTHON=$python" \
            "-DMOTIONLAB_WEB_SOURCES=$sources" "-DMOTIONLAB_FONT_CACHE=$web_cache/fonts"
        echo "$root $qt_wasm" >"$work/made-for"
    fi
    if [[ -n ${MOTIONLAB_STRICT-} && $MOTIONLAB_STRICT != "$(cached MOTIONLAB_STRICT "$work")" ]]; then
        cmake --log-level=WARNING "-DMOTIONLAB_STRICT=$MOTIONLAB_STRICT" "$work"
    fi
    cmake --build "$work" --parallel "$(job_count)"
}
