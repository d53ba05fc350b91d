#!/bin/sh
# usage: launcher.sh SYSROOT EMULATOR VALGRIND-ARGUMENTS...
# Does what Valgrind's launcher does, but starts the tool in the emulator.
sysroot=$1 emulator=$2 tool=memcheck
shift 2

for argument; do
    case $argument in
    --tool=*) tool=${argument#*=} ;;
    --) break ;;
    -*) ;;
    *) break ;;
    esac
done
export VALGRIND_LIB="${VALGRIND_LIB:-$sysroot/usr/libexec/valgrind}"
export VALGRIND_LAUNCHER="$sysroot/usr/bin/valgrind"
exec "$emulator" "$VALGRIND_LIB/$tool-arm64-linux" "$@"
