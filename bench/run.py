#!/usr/bin/env python3
"""Times each tool beside the stock tool that does the same work, on six real programs.

The mode "heap" is timed beside Massif, and beside heaptrack if that is installed.
The "inlined" modes are timed beside our own tool with --inline=no.
Times are CPU seconds (user and system), the least of the repeats. Memory is peak resident size.
"""

import argparse
import hashlib
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import workloads

GEOMETRY = "--I1=32768,8,64 --D1=32768,8,64 --LL=8388608,16,64"
MEMORY = "--tool=memcheck --leak-check=full --undef-value-errors=no"
UNINIT = "--tool=memcheck --leak-check=full --undef-value-errors=yes"
ORIGINS = f"{UNINIT} --track-origins=yes"
CACHEGRIND = "--tool=cachegrind --cachegrind-out-file=profile"
CACHE = f"{CACHEGRIND} --cache-sim=yes --branch-sim=yes {GEOMETRY}"
INSTRUCTIONS = f"{CACHEGRIND} --cache-sim=no --branch-sim=no"
CALLS = "--tool=callgrind --callgrind-out-file=profile"
CALL_CACHES = f"{CALLS} --cache-sim=yes {GEOMETRY}"
HEAP = "--tool=memcheck --check-accesses=no --leak-check=full --heap-out-file=profile"

# Without a display, it cannot open its viewer when the program ends.
HEAPTRACK = "env -u DISPLAY -u WAYLAND_DISPLAY heaptrack -o profile"


class Mode(NamedTuple):
    ours: str
    stock: str
    has_heaptrack: bool = False
    is_against_ours: bool = False


MODES = {
    "memory": Mode(MEMORY, MEMORY),
    "uninit": Mode(UNINIT, UNINIT),
    "origins": Mode(ORIGINS, ORIGINS),
    "portable": Mode(f"{UNINIT} --tuned-code=no", UNINIT),
    "heap": Mode(HEAP, "--tool=massif --massif-out-file=profile", bool(shutil.which("heaptrack"))),
    "cache": Mode(CACHE, CACHE),
    "explain": Mode(f"{CACHE} --explain=yes", CACHE),
    "instructions": Mode(INSTRUCTIONS, "--tool=none"),
    "calls": Mode(CALLS, CALLS),
    "call-caches": Mode(CALL_CACHES, CALL_CACHES),
    "inlined-lines": Mode(INSTRUCTIONS, f"{INSTRUCTIONS} --inline=no", is_against_ours=True),
    "inlined-paths": Mode(CALLS, f"{CALLS} --inline=no", is_against_ours=True),
}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output_digest: bytes


def measure(command: list[str], folder: Path) -> Run:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            sys.exit(f"{shlex.join(command)} ended with status {process.returncode}:\n"
                     f"{errors.read().decode(errors='replace')}")
        output.seek(0)
        digest = hashlib.sha256(output.read()).digest()
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, digest)


def least_of_turns(name: str, commands: list[list[str]], repeat: int, folder: Path) -> list[Run]:
    """Taking turns spreads a busy spell of the machine over all sides."""
    rounds = [[measure(command, folder) for command in commands] for _ in range(repeat)]
    # heaptrack mixes its own lines into the program's output.
    if len({run.output_digest for runs in rounds for run, command in zip(runs, commands)
            if "heaptrack" not in command}) > 1:
        sys.exit(f"{name}: the program's output differs from that of a native run")
    return [min(runs) for runs in zip(*rounds)]


def compare(mode: Mode, name: str, options: argparse.Namespace, folder: Path) -> list[float]:
    """Prints one row, and returns how many times faster our tool was than each stock one."""
    program = workloads.command_of(name)
    commands = [
        program,
        [options.launcher, "-q", *mode.ours.split(), *program],
        *([options.launcher if mode.is_against_ours else stock, "-q", *mode.stock.split(), *program]
          for stock in options.stock),
    ]
    if mode.has_heaptrack:
        commands.append([*HEAPTRACK.split(), *program])
    native, ours, *stocks = least_of_turns(name, commands, options.repeat, folder)
    print(f"{name:14}{native.seconds:9.2f}{ours.seconds:9.2f}{ours.megabytes:9.0f}", *(
        f"{stock.seconds:9.2f}{stock.megabytes:10.0f}{stock.seconds / ours.seconds:9.2f}x"
        for stock in stocks), flush=True)
    return [stock.seconds / ours.seconds for stock in stocks]


def executable(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise argparse.ArgumentTypeError(f"no such program: {name}")
    return os.path.abspath(path)


def count_of_runs(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def add_common_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--launcher", type=executable, default="grindkit-valgrind")
    parser.add_argument("--repeat", type=count_of_runs, default=3, metavar="N",
                        help="runs of each command [3]")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add_common_options(parser)
    parser.add_argument("--stock", type=executable, action="append",
                        help="a stock launcher; give it again for another version")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=list(MODES))
    parser.add_argument(
        "--programs", nargs="+", choices=workloads.COMMANDS, default=list(workloads.COMMANDS)
    )
    options = parser.parse_args()
    options.stock = options.stock or [executable("valgrind")]
    try:
        for name in options.programs:
            workloads.command_of(name)
    except FileNotFoundError as missing:
        parser.error(str(missing))
    return options


def main() -> None:
    options = parse_options()
    with tempfile.TemporaryDirectory(prefix="grindkit-bench-") as folder:
        # In a process of its own: a child's peak memory is never less than ours at the fork.
        subprocess.run([sys.executable, workloads.__file__], cwd=folder, check=True)
        for mode in options.modes:
            print(f"{mode:14} native s   ours s  ours MB",
                  *("  stock s  stock MB  speed-up" for _ in options.stock),
                  *["heaptrack s      MB  speed-up"] * MODES[mode].has_heaptrack)
            speed_ups = [
                compare(MODES[mode], name, options, Path(folder)) for name in options.programs
            ]
            means = (f"{statistics.geometric_mean(column):28.2f}x" for column in zip(*speed_ups))
            print(f"{'geometric mean':41}", *means, end="\n\n")


if __name__ == "__main__":
    main()
