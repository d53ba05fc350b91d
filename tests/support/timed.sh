#!/bin/bash
# usage: timed.sh DRIVER... --test-name NAME ...
# Runs Automake's test driver on one file, then prints how long that took.
for argument; do
    [ "${previous-}" != --test-name ] || name=$argument
    previous=$argument
done

TIMEFORMAT="TIME: $name: %1R s (user %1U s, system %1S s)"
{ time "$@" 2>&3; } 3>&2 2>&1
