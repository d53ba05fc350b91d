#!/bin/sh
# usage: launcher.sh OWN-NAME DEFAULT-LIBDIR VALGRIND-ARGUMENTS...
# Does what Valgrind's launcher does, which is an arm64 program and so cannot be started.
name=$1 libdir=$2 tool=memcheck
shift 2

for argument; do
    case $argument in
    --tool=*) tool=${argument#*=} ;;
    --) break ;;
    -*) ;;
    *) break ;;
    esac
done
export VALGRIND_LIB="${VALGRIND_LIB:-$libdir}"
export VALGRIND_LAUNCHER="${VALGRIND_LAUNCHER:-$name}"
exec "$VALGRIND_LIB/$tool-arm64-linux" "$@"
