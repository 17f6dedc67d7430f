# shellcheck shell=bash
# Shared by the scripts: what the project needs, installing it, and building. Source it from the top folder.

BUILD_PACKAGES=(g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libimgui-dev libcli11-dev
    libstb-dev libfontconfig-dev libx11-dev nlohmann-json3-dev libboost-dev libssl-dev libqrencode-dev
    libfmt-dev libutfcpp-dev libsqlite3-dev doctest-dev gettext libfribidi-dev libunibreak-dev
    fonts-inter fonts-dejavu-core fonts-noto-cjk)
# shellcheck disable=SC2034 # used by the scripts that source this file
TEST_PACKAGES=(xvfb openbox xdotool wmctrl xclip x11-utils x11-xkb-utils nginx-light openssl iproute2 libspeechd2)
# From version 22 clang-tidy skips the system's headers, which more than halves its time.
# shellcheck disable=SC2034
LINT_PACKAGES=(clang-format-16 clang-tidy-22 shellcheck)
# shellcheck disable=SC2034
PYTHON_PACKAGES=(python3-dev pybind11-dev python3-numpy python3-pytest)
IMGUI_BACKENDS=/usr/share/doc/libimgui-dev/examples/backends

hasApt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

asRoot() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Installing needs root, and sudo is missing. As root, run: $*" >&2
        return 1
    fi
}

aptInstall() {
    asRoot apt-get update -qq >&2 || echo "The package lists were not updated; trying the ones at hand." >&2
    # Slim images strip /usr/share/doc, where Debian keeps the source of ImGui's SDL backends.
    asRoot env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 \
        -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "$@" >&2
}

# Installs those of the named Debian packages that are missing. Without apt it does nothing.
ensurePackages() {
    hasApt || return 0
    local installed package missing=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing missing packages: ${missing[*]}" >&2
        aptInstall "${missing[@]}"
    fi
}

# Installs what a build needs, and any further packages named.
ensureBuildPackages() {
    ensurePackages "${BUILD_PACKAGES[@]}" "$@"
    if hasApt && ! compgen -G "$IMGUI_BACKENDS/imgui_impl_sdlrenderer*.cpp" >/dev/null; then
        echo "Reinstalling libimgui-dev: its SDL backends are missing from $IMGUI_BACKENDS" >&2
        aptInstall --reinstall libimgui-dev
    fi
}

# Installs the tools of package.json, which check the page. Building and playing need none of them.
ensurePageTools() {
    command -v npm >/dev/null || ensurePackages nodejs npm
    if ! command -v npm >/dev/null; then
        echo "Checking the page needs Node.js 18.19 or later, with npm." >&2
        return 1
    fi
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        npm ci --ignore-scripts --no-audit --no-fund >&2
    fi
}

# buildWasm [TARGET...]: installs what is missing, and builds the portable core into build-wasm/.
buildWasm() {
    ensurePackages cmake ninja-build emscripten libfmt-dev libutfcpp-dev nlohmann-json3-dev librange-v3-dev \
        clang-19 lld-19 llvm-19 gettext
    (
        # Debian 12's Emscripten defaults to Clang 14, which crashes on this code.
        if [[ $(command -v emcc) == /usr/bin/emcc && $(emcc -dumpversion) == 3.1.6 ]]; then
            export EM_LLVM_ADD_VERSION=19 EM_CLANG_ADD_VERSION=19 NODE_PATH=/usr/share/nodejs
        fi
        [[ -f build-wasm/build.ninja ]] || emcmake cmake -S . -B build-wasm -G Ninja --log-level=WARNING >&2
        build build-wasm "$@"
    )
}

# runWasm PROGRAM FUNCTION: calls a function of one of the programs in tests/portable/, under Node.
runWasm() {
    node --eval "
        const wasmBinary = fs.readFileSync('build-wasm/$1.wasm');
        require('./build-wasm/$1.cjs')({ wasmBinary }).then((core) => core._$2());
    "
}

listRequirements() {
    cat >&2 <<END

This system has no apt, so nothing was installed. ConnectX needs:
  g++ 12 or clang 16 or later, CMake 3.21, pkg-config, gettext's tools
  with their headers: SDL2, SDL2_image, stb, fontconfig, CLI11, fmt, UTF8-CPP, nlohmann-json, SQLite, doctest,
    FriBidi, libunibreak
  for playing at a distance: Boost 1.74, OpenSSL, libqrencode; for its tests: nginx, openssl, ip
  Dear ImGui (downloaded with git if there is no package)
  the Inter or DejaVu Sans font, and Noto Sans CJK for Chinese and Japanese
  for the window tests: Xvfb, openbox, xdotool, wmctrl, xclip, xprop, setxkbmap, libspeechd
  for the page's tests: Node.js with npm, Chromium
  for the Python package's tests: Python 3.10 with its headers, pybind11, NumPy, pytest
END
}

# configure FOLDER [CMAKE_FLAG...]
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    if ! cmake -S . -B "$folder" ${generator[@]+"${generator[@]}"} --log-level=WARNING "$@" >&2; then
        hasApt || listRequirements
        return 1
    fi
}

# The Python that apt's packages are for, whatever comes first on the PATH.
systemPython() {
    if hasApt; then echo /usr/bin/python3; else command -v python3; fi
}

# configureWithPython FOLDER: also builds the Python package there, into FOLDER/python.
configureWithPython() {
    configure "$1" -DCONNECTX_PYTHON=ON -DPython_EXECUTABLE="$(systemPython)"
}

# build FOLDER [TARGET...]: configures the folder first if that has not been done.
build() {
    local folder=$1
    shift
    [[ -f $folder/build.ninja || -f $folder/Makefile ]] || configure "$folder"
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2
}
