# shellcheck shell=bash
# The set-up that the scripts share. Source it; it defines $root, $build and the functions below.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Autoconf refuses a separate build folder once the sources have been configured in place.
if [ -f "$root/config.status" ]; then build=$root; else build=$root/build; fi

# What the tests build with, the programs and libraries that they run under the tools, and the
# consumers of the tools' reports.
# shellcheck disable=SC2034 # The test scripts use it.
test_packages=(
    g++ rustc libcmocka-dev python3
    bzip2 jq lua5.4 perl sqlite3 libc6-dbg libjemalloc2 libtcmalloc-minimal4
    autoconf-archive clang cmake gdb linux-perf locales meson ninja-build
    cargo git groff-base libopenmpi-dev openmpi-bin
)

say() {
    printf '\n== %s\n' "$*"
}

die() {
    printf '%s: %s\n' "$0" "$*" >&2
    exit 2
}

# The second and third lines of a script are its help.
print_usage() {
    sed -n '2,3s/^# //p' "$0"
    exit
}

# Most of the packages that we need are named after a command, which may come from anywhere.
is_installed() {
    command -v "$1" >/dev/null ||
        [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# install_missing DEBIAN-PACKAGE...
install_missing() {
    local package missing=() apt_get=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)

    for package; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        say "There is no apt-get. Going on without checking for the equivalents of: ${missing[*]}"
        return 0
    fi
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
        apt_get=(sudo "${apt_get[@]}")
    fi
    say "Installing the missing packages with apt-get: ${missing[*]}"
    "${apt_get[@]}" update </dev/null || echo "Trying the package lists that are at hand." >&2
    "${apt_get[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null ||
        die "could not install: ${missing[*]}"
}

# Shows the command's output only if it fails.
quietly() {
    local output

    output=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$output" >&2
    die "failed: $*"
}

generate_configure() {
    if [ ! -f "$root/configure" ] || [ ! -f "$root/Makefile.in" ]; then
        quietly autoreconf --install "$root"
    fi
}

# Also installs the packages that are named.
configure_once() {
    install_missing gcc libc6-dev make autoconf automake pkg-config valgrind \
        libdw-dev libexpat1-dev libiberty-dev libjansson-dev libzydis-dev zlib1g-dev "$@"
    generate_configure
    mkdir -p "$build"

    # configure only notes that the tests' packages are missing, so it must look again.
    if [ ! -f "$build/Makefile" ]; then
        quietly env --chdir="$build" ../configure
    elif [ $# -gt 0 ] && grep -q '^MISSING_TEST_PACKAGES = *[a-z]' "$build/Makefile"; then
        quietly env --chdir="$build" ./config.status --recheck
    fi
}

# Also installs the packages that are named.
build_grindkit() {
    configure_once "$@"
    say "Building in $build"
    quietly make -C "$build" -j"$(nproc)"
}

# fetch_from_conda_forge PREFIX MICROMAMBA-ARGUMENT...
fetch_from_conda_forge() {
    command -v micromamba >/dev/null || die "fetching packages from conda-forge takes micromamba"
    quietly micromamba create --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

# expect PATTERN COMMAND...: the command succeeds, and prints a match.
expect() {
    local output

    output=$("${@:2}" 2>&1 </dev/null) || die "failed: ${*:2}"$'\n'"$output"
    grep -qE -e "$1" <<<"$output" || die "no '$1' from: ${*:2}"$'\n'"$output"
    echo "ok: ${*:2}"
}

forget_results() {
    [ ! -d "$build/tests" ] || find "$build/tests" -name '*.trs' -delete
}

# count_results "PASS|SKIP": how many test cases of the last `make check` ended so.
count_results() {
    { grep -rshE --include='*.trs' "^:test-result: ($1)\b" "$build/tests" || true; } | wc -l
}

# count_failures STATUS: a run that failed or tested nothing is a failure even if no case is.
count_failures() {
    local failed

    failed=$(count_results 'FAIL|XPASS|ERROR')
    if [ "$failed" -eq 0 ] && { [ "$1" -ne 0 ] || [ "$(count_results PASS)" -eq 0 ]; }; then
        failed=1
    fi
    echo "$failed"
}

test_logs() {
    [ ! -d "$build/tests" ] || find "$build/tests" -name '*.trs' | sed 's/trs$/log/' | sort
}

# Prints "FILE CASE: REASON" for each test case that the last `make check` skipped.
list_skips() {
    test_logs | xargs -r -d '\n' \
        sed -nE 's/^SKIP: ([^ ]+)( [0-9]+)?( -)?( .*)? # SKIP */\1\4: /Ip; t; s/^SKIP: //p'
}

# Prints each test case that failed in the last `make check`, and the start of what it said.
list_failures() {
    # shellcheck disable=SC2016 # The dollars are awk's.
    test_logs | xargs -r -d '\n' awk '
        FNR == 1 || !/^#/ { left = 0 }
        /^(FAIL|XPASS|ERROR): / { left = 30 }
        left && left-- { print substr($0, 1, 400) }'
}

# drop_listed FILE: copies the lines of the input that match no shell pattern in the file.
drop_listed() {
    local line pattern patterns

    mapfile -t patterns < <(grep -v '^#\|^$' "$1")
    while read -r line; do
        for pattern in "${patterns[@]}"; do
            # shellcheck disable=SC2053 # The right side is meant as a pattern.
            [[ $line != $pattern ]] || continue 2
        done
        echo "$line"
    done
}

# make_check [MAKE-ARGUMENTS], with one folder for the programs that the tests build.
make_check() (
    GRINDKIT_PROGRAM_CACHE=$(mktemp --directory --tmpdir grindkit-test-XXXXXX) || exit
    trap 'rm -rf "$GRINDKIT_PROGRAM_CACHE"' EXIT
    chmod 755 "$GRINDKIT_PROGRAM_CACHE" # Some programs change their user.
    export GRINDKIT_PROGRAM_CACHE
    make -C "$build" --no-print-directory -j"$(nproc)" check VERBOSE=1 "$@"
)

# run_tests [MAKE-ARGUMENTS]. The last line counts the test cases.
run_tests() {
    local status=0 skipped failed

    say "Running the tests"
    make_check "$@" || status=1
    skipped=$(count_results SKIP)
    failed=$(count_failures "$status")
    [ "$skipped" -eq 0 ] || echo "$skipped skipped"
    echo "$(count_results PASS) passed, $failed failed"
    [ "$failed" -eq 0 ]
}

# build_fuzzer PROGRAM
build_fuzzer() {
    install_missing clang llvm
    install_missing "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev"
    configure_once
    say "Building the fuzzer in $build"
    quietly make -C "$build" grindkit_config.h
    quietly make -C "$build" -j"$(nproc)" CC=clang CFLAGS='-O1 -g' "$1"
}

# fuzzer_runs LOG
fuzzer_runs() {
    sed -n 's/^stat::number_of_executed_units: *//p' "$1"
}
