"""Makes profiles, runs the utility on them with the sanitizers, and reads its tables."""

import json
import re
from pathlib import Path

from harness import SANITIZED, ProductTest

CACHE = (Path(__file__).parent / "profiles/cache.profile").read_text()
CALLS = (Path(__file__).parent / "profiles/calls.profile").read_text()
TOTALS = "PROGRAM TOTALS"
CALLS_HEADER = "# callgrind format\ndesc: Format: grindkit callcount 1\n"

FIGURE = re.compile(r" *(?:([\d,]+) +[\d.]+%|([\d,]+\.\d|-))  ")


def row_list(output):
    """(label with its indentation, counts) for each row. Costs per call stay text."""
    rows = []
    for line in output.splitlines():
        figures, end = [], 0
        while figure := FIGURE.match(line, end):
            figures.append(figure[2] or int(figure[1].replace(",", "")))
            end = figure.end()
        if figures:
            rows.append((line[end:], figures))
    return rows


def rows_of(output):
    """The counts of each row by its label, in the order printed. Costs per call are left out."""
    rows = {}
    for label, figures in row_list(output):
        assert label not in rows, f"two rows are labelled {label}"
        rows[label] = [figure for figure in figures if isinstance(figure, int)]
    return rows


def tree_of(output):
    """The counts of each row by the labels from its root down, joined by ";"."""
    rows, stack = {}, []
    for label, figures in row_list(output)[1:]:
        stack[(len(label) - len(label.lstrip())) // 2:] = [label.lstrip().removeprefix("<- ")]
        assert ";".join(stack) not in rows, f"two rows are {stack}"
        rows[";".join(stack)] = [figure for figure in figures if isinstance(figure, int)]
    return rows


def path_profile(paths, places=None):
    """PATHS are (parent, function, calls, cost, attribute...); PLACES gives objects and files."""
    lines = []
    for _, name, _, cost, *_ in paths:
        binary, file = (places or {}).get(name, ("???", "???"))
        lines.append(f"ob={binary}\nfl={file}\nfn={name}\n1 {cost}\n")
    for number, (parent, name, calls, cost, *attributes) in enumerate(paths, 1):
        lines.append(f"#path {number} {parent} {calls} {cost} "
                     f"{' '.join([*attributes, 'fn='])}{name}\n")
    total = sum(path[3] for path in paths)
    return f"{CALLS_HEADER}positions: line\nevents: Ir\n{''.join(lines)}totals: {total}\n"


def random_paths(generator):
    return [(generator.randint(max(0, number - 9), number), generator.choice("abcdefgh"),
             generator.randrange(9), generator.randrange(999)) for number in range(60)]


def cache_profile(*costs):
    """A cachesim profile of Ir alone, from (file, function, count) triples."""
    body = "".join(f"fl={file}\nfn={name}\n1 {count}\n" for file, name, count in costs)
    total = sum(count for _, _, count in costs)
    return f"desc: Format: grindkit cachesim 1\ncmd: x\nevents: Ir\n{body}summary: {total}\n"


class AnnotateTest(ProductTest):
    def run_on(self, profile, command, *options, status=0):
        content = profile if isinstance(profile, bytes) else profile.encode()
        (self.folder / "profile").write_bytes(content)
        # A failure exits at once and leaves its memory to the system.
        env = {"ASAN_OPTIONS": f"detect_leaks={int(status == 0)}"}
        return self.execute(SANITIZED, command, "profile", *options, status=status, env=env)

    def annotate(self, profile, *options):
        return self.run_on(profile, "annotate", *options)

    def rows(self, profile, *options):
        return rows_of(self.annotate(profile, "--threshold=0", *options).stdout)

    def document(self, profile, *options):
        return json.loads(self.annotate(profile, "--format=json", *options).stdout)

    def column(self, profile, key, *options, by="function"):
        """One figure of each row, by one of its fields."""
        rows = self.document(profile, *options)["rows"]
        self.assertEqual(len({row[by] for row in rows}), len(rows))
        return {row[by]: row[key] for row in rows}

    def tree(self, profile, *options):
        return tree_of(self.annotate(profile, "--threshold=0", "--depth=all", *options).stdout)

    def folded(self, profile, *options):
        lines = self.run_on(profile, "flame", "--folded", *options).stdout.splitlines()
        stacks = {stack: int(count) for stack, count in (line.rsplit(" ", 1) for line in lines)}
        self.assertEqual(len(stacks), len(lines))
        return stacks

    def assert_refused(self, profile, *options, saying, command="annotate"):
        result = self.run_on(profile, command, *options, status=2)
        self.assertRegex(result.stderr, saying)
        self.assertEqual(result.stdout, "")
