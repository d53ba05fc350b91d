#!/usr/bin/env python3
"""Times grindkit annotate beside cg_annotate and callgrind_annotate on large, generated profiles.

Times are CPU seconds (user and system). Ours is the least of three runs; a stock annotator runs
once, and reads no source. Memory is peak resident size.
"""

import argparse
import random
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from run import measure

EVENTS = "Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw".split()
FUNCTIONS_PER_FILE = 20
OUR_VIEWS = {"cachegrind": ["--by=line"], "callgrind": ["--by=line", "--by=edge"]}

Totals = list[int]


def name_of(function: int) -> str:
    return f"project::Module{function // FUNCTIONS_PER_FILE}::step{function}(char const*, int)"


def file_of(function: int) -> str:
    return f"/home/user/project/src/module{function // FUNCTIONS_PER_FILE}.cpp"


def random_costs(generator: random.Random, scale: int, totals: Totals) -> str:
    runs = 1 + int(scale * generator.random())
    costs = [runs * 3, runs // 900, runs // 4000, runs, runs // 30, runs // 700, runs // 3,
             runs // 200, runs // 2000]
    totals[:] = [total + cost for total, cost in zip(totals, costs)]
    return " ".join(map(str, costs))


def cachegrind_function(generator: random.Random, function: int, totals: Totals) -> Iterator[str]:
    scale = int(generator.paretovariate(0.7) * 20) % 10**9
    yield f"fl={file_of(function)}\nfn={name_of(function)}"
    for line in range(generator.randrange(3, 50)):
        yield f"{function % FUNCTIONS_PER_FILE * 60 + line + 1} " \
              f"{random_costs(generator, scale, totals)}"


def callgrind_function(generator: random.Random, function: int, totals: Totals) -> Iterator[str]:
    """Compressed names and positions, and calls of earlier functions."""
    scale = int(generator.paretovariate(0.7) * 20) % 10**9
    file, place = divmod(function, FUNCTIONS_PER_FILE)
    yield f"\nfl=({file}){'' if place else ' ' + file_of(function)}"
    yield f"fn=({function}) {name_of(function)}"
    yield f"{place * 60 + 1} {random_costs(generator, scale, totals)}"
    for _ in range(generator.randrange(3, 50)):
        yield f"+1 {random_costs(generator, scale, totals)}"
        if function and generator.random() < 0.15:
            callee = generator.randrange(function)
            yield f"cfi=({callee // FUNCTIONS_PER_FILE})\ncfn=({callee})\ncalls=2 1"
            yield f"* {random_costs(generator, 9, [0] * len(EVENTS))}"


Body = Callable[[random.Random, int, Totals], Iterator[str]]
CACHES = "".join(f"desc: {cache} cache: 32768 B, 64 B, 8-way associative\n"
                 for cache in ("I1", "D1", "LL"))
FORMATS: dict[str, tuple[str, Body, str, str]] = {
    "cachegrind": (f"{CACHES}cmd: ./project", cachegrind_function, "summary", "cg_annotate"),
    "callgrind": (f"# callgrind format\nversion: 1\ncreator: callgrind-3.19.0\ncmd: ./project\n"
                  f"{CACHES}positions: line", callgrind_function, "totals", "callgrind_annotate"),
}


def generate(path: Path, form: str, size: int) -> None:
    header, body, closing, _ = FORMATS[form]
    generator, totals, function = random.Random(1), [0] * len(EVENTS), 0
    with path.open("w") as out:
        written = out.write(f"{header}\nevents: {' '.join(EVENTS)}\n")
        while written < size:
            written += out.write("\n".join(body(generator, function, totals)) + "\n")
            function += 1
        out.write(f"{closing}: {' '.join(map(str, totals))}\n")


def compare(profile: Path, form: str, grindkit: Path, stock_folders: list[Path]) -> None:
    def report(label: str, command: list[str], repeats: int, ours: float = 0) -> float:
        run = min(measure([*command, str(profile)], profile.parent) for _ in range(repeats))
        ratio = f"{run.seconds / ours:.0f}" if ours else ""
        print(f"| {form} | {label} | {run.seconds:.2f} | {run.megabytes:.0f} | {ratio} |",
              flush=True)
        return run.seconds

    ours = report("grindkit annotate", [str(grindkit), "annotate"], 3)
    for view in OUR_VIEWS[form]:
        report(f"grindkit annotate {view}", [str(grindkit), "annotate", view], 3)
    for folder in stock_folders:
        annotator = FORMATS[form][3]
        version = subprocess.run([folder / "valgrind", "--version"], check=True, text=True,
                                 capture_output=True).stdout.strip().removeprefix("valgrind-")
        report(f"{annotator} {version}", [str(folder / annotator), "--auto=no"], 1, ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grindkit", type=Path, default=Path("build/grindkit"))
    parser.add_argument("--stock", type=Path, action="append", metavar="FOLDER",
                        help="holds valgrind and its annotators; may be repeated [/usr/bin]")
    parser.add_argument("--megabytes", type=float, default=100, help="size of each profile [100]")
    options = parser.parse_args()

    print("| Format | Reader | Seconds | MB | Times ours |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory(prefix="grindkit-bench-") as folder:
        for form in FORMATS:
            profile = Path(folder) / form
            generate(profile, form, int(options.megabytes * 1e6))
            compare(profile, form, options.grindkit.resolve(),
                    [path.resolve() for path in options.stock or [Path("/usr/bin")]])


if __name__ == "__main__":
    main()
