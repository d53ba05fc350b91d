"""What stock Cachegrind and Callgrind write, against their own annotators and one another."""

import re
from collections import Counter
from pathlib import Path

from annotating import AnnotateTest
from harness import STOCK

PROGRAM = Path(__file__).resolve().parent / "programs/recursive.c"
CACHES = ["--cache-sim=yes", "--branch-sim=yes", "--LL=8388608,16,64"]
CALLS = {"main": 1, "fibonacci": 177, "even": 9, "odd": 8, "leaf": 2, "work": 1}
ANNOTATED_ROW = re.compile(r"^ *([\d,]+) \( *[\d.]+%\) +\S*recursive\.c:([\w']+) \[", re.M)


class StockProfiles(AnnotateTest):
    def setUp(self):
        super().setUp()
        self.program = self.compile(PROGRAM, "-O0", "-pthread", "-Wl,-z,now")

    def profile(self, tool, *options):
        """All the files of the run, one after another."""
        for earlier in self.folder.glob("out*"):
            earlier.unlink()
        self.log = self.execute(STOCK, f"--tool={tool}", f"--{tool}-out-file=out", *options,
                                self.program).stderr
        return b"".join(file.read_bytes() for file in sorted(self.folder.glob("out*")))

    def ours(self, profile, key):
        """The program's functions, whose rows may be split by their callers."""
        figures = Counter()
        for row in self.document(profile, f"--show={key}")["rows"]:
            name = row["function"].split("'")[0]
            if name in CALLS:
                figures[name] += row[key]
        return dict(figures)

    def annotated(self, *options):
        output = self.execute(STOCK.parent / "callgrind_annotate", "--auto=no", "--threshold=100",
                              *options, "out").stdout
        return [(name, int(cost.replace(",", ""))) for cost, name in ANNOTATED_ROW.findall(output)]

    def test_costs_are_those_of_callgrind_annotate(self):
        profile, self_costs = self.profile("callgrind"), Counter()
        for name, cost in self.annotated():
            self_costs[name.split("'")[0]] += cost
        inclusive = dict(self.annotated("--inclusive=yes"))
        self.assertEqual(self.ours(profile, "self:Ir"), {name: self_costs[name] for name in CALLS})
        self.assertEqual(self.ours(profile, "inclusive:Ir"),
                         {name: inclusive[name] for name in CALLS})
        self.assertEqual(self.ours(profile, "calls"), CALLS)

    def test_each_way_to_write_a_run_reads_the_same(self):
        def figures(profile, key):  # How long main waits for its thread differs from run to run.
            return {**self.ours(profile, key), **({"main": 0} if key == "inclusive:Ir" else {})}

        keys = "self:Ir", "calls", "inclusive:Ir"
        plain = self.profile("callgrind")
        expected = [figures(plain, key) for key in keys]
        for exact_keys, options in [
            (3, "--dump-instr=yes --dump-line=no --collect-jumps=yes --compress-strings=no"),
            (3, "--dump-bb=yes --dump-bbs=yes --compress-pos=no --separate-recs=9"),
            (3, "--dump-before=odd --combine-dumps=yes --separate-threads=yes"),
            (3, "--dump-every-bb=9000 --collect-systime=nsec --collect-bus=yes"),
            (3, " ".join(CACHES) + " --cacheuse=yes"),
            (2, "--separate-callers=2 --compress-mangled=yes"),
            (2, "--separate-callers=1 --mangle-names=no"),
            (2, "--separate-recs=1"),
        ]:
            with self.subTest(options):
                profile = self.profile("callgrind", *options.split())
                self.assertEqual([figures(profile, key) for key in keys[:exact_keys]],
                                 expected[:exact_keys])

    def test_cachegrind_rates_and_totals_are_those_of_its_log(self):
        totals = self.document(self.profile("cachegrind", *CACHES))["totals"]
        self.assertEqual(f"{totals['Ir']:,}", re.search(r"I +refs: +([\d,]+)", self.log)[1])
        for key, heading in [("I1-rate", "I1  miss"), ("D1-rate", "D1  miss"),
                             ("LL-rate", "LL miss"), ("branch-rate", "Mispred")]:
            logged = float(re.search(rf"{heading} rate: +([\d.]+)%", self.log)[1])
            self.assertAlmostEqual(totals[key], logged, delta=0.051)

    def test_source_lines_are_those_of_cg_annotate(self):
        profile = self.profile("cachegrind", *CACHES)
        annotator = STOCK.parent / "cg_annotate"
        output = self.execute(annotator, "--show=Ir", "--context=99", "out").stdout
        lines = self.document(profile, "--source", "--context=0")["source"]
        lines = [line for line in lines if line["file"].endswith("recursive.c")]
        self.assertGreater(len(lines), 25)
        for line in lines:
            self.assertRegex(output, rf"(?m)^ *{line['Ir']:,} .*{re.escape(line['source'])}$")
