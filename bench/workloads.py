"""The six programs of the benchmark, and their inputs: the same bytes every time."""

import json
import random
import shutil
import subprocess
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent / "scripts"
JQ_FILTER = "group_by(.user) | map({user: .[0].user, total: (map(.score) | add)}) | length"

# Each runs in the folder that write_inputs fills.
COMMANDS = {
    "bzip2": ["bzip2", "-9", "-c", "text.txt"],
    "sqlite": ["sqlite3", "-batch", "-init", "orders.sql", ":memory:", ".quit"],
    "lua": ["lua5.4", "trees.lua"],
    "perl": ["perl", "words.pl", "text.txt"],
    "jq": ["jq", "-c", JQ_FILTER, "records.json"],
    "cc1": ["cc1", "-quiet", "-O2", "unit.c", "-o", "/dev/stdout"],
}


def command_of(name: str) -> list[str]:
    """Raises FileNotFoundError, naming the package, if the program is not installed."""
    program, *arguments = COMMANDS[name]
    package = "gcc" if program == "cc1" else program
    if not shutil.which(package):
        raise FileNotFoundError(f"the workload {name} needs the package {package}")
    if program == "cc1":
        program = subprocess.check_output(["gcc", "-print-prog-name=cc1"], text=True).strip()
    return [program, *arguments]


def zipf_text(generator: random.Random, vocabulary: list[str]) -> str:
    weights = [1 / rank for rank in range(1, len(vocabulary) + 1)]
    words = generator.choices(vocabulary, weights, k=1_000_000)
    return "".join(" ".join(words[start:start + 10]) + "\n" for start in range(0, len(words), 10))


def json_records(generator: random.Random, vocabulary: list[str]) -> str:
    return json.dumps([
        {
            "id": number,
            "user": generator.choice(vocabulary[:500]),
            "score": generator.randint(0, 999),
            "tags": generator.choices(vocabulary[:50], k=4),
        }
        for number in range(60_000)
    ])


def c_function(generator: random.Random, number: int) -> str:
    a, b, c = (generator.randint(3, 97) for _ in range(3))
    result = f"s + f{number - 1}(v, len / 2)" if number else "s"
    return (
        f"long f{number}(long *v, int len) {{ long s = {a};\n"
        f"  for (int i = 1; i < len; i++) {{ switch (v[i] % {b}) {{\n"
        f"    case 0: s += v[i - 1] * {c}; break; case 1: s ^= v[i] << 3; break;\n"
        f"    case 2: for (int j = 0; j < i; j++) s -= v[j] / {a}; break;\n"
        f"    default: v[i] = s % {c}; }} }}\n"
        f"  return {result}; }}\n"
    )


def write_inputs(folder: Path) -> None:
    generator = random.Random(1)
    vocabulary = [
        "".join(generator.choices("etaoinshrdlucmfw", k=generator.randint(2, 10)))
        for _ in range(30_000)
    ]
    (folder / "text.txt").write_text(zipf_text(generator, vocabulary))
    (folder / "records.json").write_text(json_records(generator, vocabulary))
    (folder / "unit.c").write_text("".join(c_function(generator, n) for n in range(70)))
    for script in SCRIPTS.iterdir():
        shutil.copyfile(script, folder / script.name)


if __name__ == "__main__":
    write_inputs(Path.cwd())
