"""Every kind of file that 0.1.0 stored opens whole, in each command that takes it.

stored-0.1.0/make.sh wrote them with commit 3f9bffd, and kept what that annotate printed of each.
"""

import csv
import json
import re
import shutil
from pathlib import Path

from harness import GRINDKIT, ProductTest

STORED = Path(__file__).with_name("stored-0.1.0")
RESULTS = "result.json", "result-brief.json", "result-origins.json"


def counts_in(table, factor=1):
    """By function and column. Derived columns have formulas of their own."""
    return {(row["function"], column): int(cell) * factor
            for row in csv.DictReader(table.splitlines()) for column, cell in row.items()
            if re.fullmatch(r"(self:|inclusive:)?[A-Z]\w+|calls", column) and cell and int(cell)}


ANNOTATED = dict(re.findall(r"(?m)^# (.*)\n((?:[^#].*\n)*)",
                            (STORED / "annotated.csv").read_text()))


class Stored(ProductTest):
    maxDiff = None

    def grindkit(self, *arguments, status=0):
        result = self.execute(GRINDKIT, *arguments, status=status)
        self.assertNotRegex(result.stderr, "(?i)skip|ignor|version|unknown")
        return result.stdout

    def table(self, path, *options):
        return self.grindkit("annotate", "--format=csv", *options, path)

    def counts(self, path):
        return counts_in(self.table(path, "--show=all", "--all-frames", "--names=raw"))


class Profiles(Stored):
    def check(self, name):
        path, expected = STORED / name, counts_in(ANNOTATED[name])
        self.assertEqual(self.counts(path), expected)
        self.grindkit("merge", "--all-frames", "-o", "sum", path, path)
        self.assertEqual(self.counts("sum"), counts_in(ANNOTATED[name], factor=2))
        own = {function: count for (function, column), count in expected.items()
               if column in ("Ir", "self:Ir")}
        if not own:  # The threads' profiles are in other files.
            return

        changes = csv.DictReader(self.grindkit("diff", "--format=csv", path, "sum").splitlines())
        work, = (row for row in changes if row["function"] == "work")
        self.assertEqual(int(work.get("Ir:change") or work["self:Ir:change"]), own["work"])
        by_line = csv.DictReader(self.table(path, "--by=line", "--show=Ir").splitlines())
        self.assertEqual(sum(int(row.get("Ir") or row["self:Ir"]) for row in by_line),
                         sum(own.values()))
        if name.startswith("call"):
            stacks = self.grindkit("flame", "--folded", path).splitlines()
            self.assertEqual(sum(int(stack.split()[-1]) for stack in stacks), sum(own.values()))
        self.assertIn(f"{sum(own.values()):,}", self.grindkit("report", path))

    def test_none_is_left_out(self):
        self.assertEqual(sorted(ANNOTATED), sorted(path.name for path in STORED.glob("*.profile*")))

    def test_paths(self):
        stacks = (STORED / "stacks.folded").read_text().splitlines()
        for name in "stacks.folded", "callcount.profile":
            again = self.grindkit("flame", "--folded", "--names=raw", "--all-frames", STORED / name)
            self.assertEqual(sorted(again.splitlines()), sorted(stacks))

    def test_threads(self):
        for thread, calls in (1, 1001), (2, 11):
            table = self.table(STORED / "callcount-threads.profile", f"--thread={thread}")
            self.assertEqual(counts_in(table)["leaf", "calls"], calls)

    def test_addresses_and_source(self):
        listing = self.grindkit("annotate", "--source", f"--path-map=/srv/sample={STORED}",
                                STORED / "callcount-addresses.profile")
        self.assertRegex(listing, r"9,009 .*return table\[index")

    def test_explanations(self):
        for name, misses in ("cachesim-explained", "1,001"), ("cachesim-sum", "2,002"):
            path = STORED / f"{name}.profile"
            for text in self.grindkit("annotate", path), self.grindkit("report", path):
                self.assertIn(f"miss D1 {misses} times", text)
                self.assertIn("steps of 64 bytes", text)


for each_name in ANNOTATED:
    setattr(Profiles, f"test_{each_name}", lambda self, name=each_name: self.check(name))


class Results(Stored):
    def test_errors_and_leaks(self):
        for name in *RESULTS, "log.xml":
            with self.subTest(name):
                page = self.grindkit("report", STORED / name)
                self.assertIn("Invalid write of size 1", page)
                self.assertRegex(re.sub("<.*?>", " ", page), r"lost\W+16 bytes|16 .*lost")
                self.assertEqual("Conditional jump" in page, name in RESULTS[2:] + ("log.xml",))

    def test_the_heap(self):
        for name in RESULTS:
            with self.subTest(name):
                path = STORED / name
                self.assertRegex(self.table(path, "--show=peak,allocations,leaked,self"),
                                 r"\nmisuse,.*,116,2,16\n")
                self.assertRegex(self.grindkit("flame", "--folded", path), r"misuse.* 116\n")
                self.grindkit("merge", "-o", "sum", path, path)
                self.assertRegex(self.grindkit("diff", "--format=csv", "--show=bytes,self", path,
                                               "sum"), r"\nmisuse,.*,116,116,232,")


class Gate(Stored):
    def gate(self, command, run, *options, status=0):
        return self.grindkit("gate", command, "--name=sample", "--baseline=baseline.json",
                             f"--from={run}", *options, status=status)

    def test_each_figure_and_finding_counts_before_and_after_the_baseline_is_rewritten(self):
        shutil.copy(STORED / "baseline.json", self.folder)
        run = json.loads((STORED / "collected.gate.json").read_text())
        figures = {name: value for name, value in run["programs"]["sample"].items()
                   if name != "starts"}
        run["programs"]["sample"].update({name: value + 10**6 for name, value in figures.items()})
        for finding in run["findings"]:
            finding["count"] *= 2
        (self.folder / "worse.gate.json").write_text(json.dumps(run))
        for _ in "as stored", "rewritten":
            self.assertIn("PASS", self.gate("check", STORED / "collected.gate.json"))
            self.gate("check", "worse.gate.json", "--json=report.json", status=1)
            report = json.loads((self.folder / "report.json").read_text())
            recorded = {row["figure"]: row["baseline"] for row in report["figures"]}
            self.assertEqual({name: recorded[name] for name in figures}, figures)
            self.assertEqual((recorded["errors"], recorded["leaked_bytes"]), (2, 16))
            self.gate("record", STORED / "collected.gate.json")
