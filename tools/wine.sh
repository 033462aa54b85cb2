#!/usr/bin/env bash
# Installs knight-tui as the README tells a Windows user to, and runs the tests, all under Wine.
#
#     tools/wine.sh [ARGUMENTS FOR PYTEST]
#
# It needs micromamba, and Debian's wine, wine64, wine64-preloader and gcc-mingw-w64-x86-64-win32.
# What it downloads is kept in WINE_FOLDER for the next run.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(realpath --canonicalize-missing "${WINE_FOLDER:-build/wine}")
clone="$folder/João Lima/knight-tui" # many a user has a space or an accent in their name
python_version=3.11                  # later ones call functions that Wine 8 lacks
compiler=x86_64-w64-mingw32-gcc
most_seconds=3600

# Without it, one process in some thousands fails to start: Linux has put its heap, at random, at an
# address that Windows programs need.
preloader=/usr/lib/wine/wine64-preloader

require_tools() {
    for tool in wine wineserver "$preloader" micromamba "$compiler"; do
        if ! command -v "$tool" >/dev/null; then
            echo "tools/wine.sh needs $tool, which was not found" >&2
            exit 2
        fi
    done
}

# Into the folder $1, the Windows build of the package $2.
fetch_from_conda_forge() {
    if [ ! -d "$folder/$1" ]; then
        CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$folder/$1" \
            --platform win-64 --channel conda-forge "$2"
    fi
    rm -rf "${folder:?}/$1/lib" # it is laid out for Linux, and Wine would mistake it for Lib
}

# A fresh copy of the files as they are now, with no trace of any earlier build.
copy_the_project() {
    rm -rf "$clone"
    mkdir -p "$clone"
    git ls-files -z --cached --others --exclude-standard |
        tar --create --null --ignore-failed-read --files-from - | tar --extract --directory "$clone"
}

# Linux's pip fetches them, and it does not see that pytest needs colorama on Windows.
fetch_wheels() {
    python3 -m pip download --quiet --dest "$folder/wheels" --only-binary :all: \
        --platform win_amd64 --python-version "$python_version" "${clone}[test]" colorama setuptools
}

windows_path() {
    echo "Z:${1//\//\\}"
}

# Wine needs a pipe for its output.
in_wine() {
    timeout "$most_seconds" wine "$@" </dev/null 2>&1 | cat
}

start_wine() {
    export WINEPREFIX="$folder/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d' # no dialogs
    WINEPATH=
    for programs in python python/Library/bin jdk/Library/lib/jvm/bin; do
        WINEPATH+="$(windows_path "$folder/$programs");"
    done
    PIP_FIND_LINKS=$(windows_path "$folder/wheels")
    export WINEPATH PIP_FIND_LINKS PIP_NO_INDEX=1
    unset DISPLAY PIP_CERT KNIGHT_TUI_ENGINE
    unset PYTHONDONTWRITEBYTECODE # compiling at every start is slow under Wine
    trap 'wineserver --kill || true' EXIT # it stops the processes of this prefix only
    if [ ! -d "$WINEPREFIX" ]; then
        in_wine wineboot --init
        in_wine winecfg -v win10
    fi
    # It stands in for the launcher, which comes only with python.org's installer.
    printf '@python %%*\r\n' >"$folder/python/py.bat"
}

# With no terminal, the last command prints a tour.
install_as_the_readme_says() {
    # shellcheck disable=SC2016
    mapfile -t commands < <(sed -n '/^```powershell$/,/^```$/{/^```$/q;/^```/!p}' README.md)
    if ((${#commands[@]} == 0)); then
        echo "README.md has no commands for PowerShell" >&2
        exit 2
    fi
    for command in "${commands[@]}"; do
        echo "> $command"
        in_wine cmd /c "$command"
    done
}

# Windows has no compiler here, so Linux's builds it, with the definition that setup.py gives.
build_the_c_engine() {
    local engine=knight_tui/solver/search/_loop checksum
    checksum=$(python3 -c 'import sys; print(int.from_bytes(sys.stdin.buffer.read()) % 1_000_000_007)' <"$engine.c")
    "$compiler" -shared -O3 -DSOURCE_CHECKSUM="$checksum" -I"$folder/python/include" "$engine.c" \
        -L"$folder/python/libs" -lpython3 -o "$engine.pyd"
}

run_the_tests() {
    in_wine .venv/Scripts/pip.exe install -qe '.[test]'
    build_the_c_engine
    export KNIGHT_TUI_TESTS=all KNIGHT_TUI_ENGINE=c # as in .ci/run
    in_wine .venv/Scripts/pytest.exe -q -n auto "$@"
}

require_tools
fetch_from_conda_forge python "python=$python_version"
fetch_from_conda_forge jdk openjdk=21
copy_the_project
fetch_wheels
start_wine
cd "$clone"
install_as_the_readme_says
run_the_tests "$@"
