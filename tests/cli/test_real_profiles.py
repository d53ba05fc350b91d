"""annotate on what the tools write."""

import re
from pathlib import Path

from annotating import TOTALS, AnnotateTest


class RealProfiles(AnnotateTest):
    def profile(self, tool, *options):
        program = self.compile("first.c", Path(__file__).resolve().parent / "programs/second.c")
        self.log = self.run_tool(tool, f"--{tool}-out-file=out", *options, program).stderr
        return (self.folder / "out").read_text()

    def check_self_costs(self, profile):
        rows = {label: counts[0] for label, counts in self.rows(profile, "--show=Ir").items()}
        total = rows.pop(TOTALS)
        self.assertEqual(sum(rows.values()), total)
        self.assertEqual(rows["namesake (first.c)"] * 5, rows["namesake (second.c)"] * 3)
        self.assertEqual([label for label in rows if label.startswith("mixed")],
                         ["mixed (first.c)"])
        self.assertGreater(rows["mixed (first.c)"], 6000)
        lines = self.rows(profile, "--by=line", "--show=Ir")
        self.assertEqual(sum(counts[0] for counts in lines.values()), 2 * total)
        return total

    def test_cachesim(self):
        total = self.check_self_costs(self.profile("cachesim"))
        self.assertEqual(f"{total:,}", re.search(r"I +refs: +([\d,]+)", self.log)[1])

    def test_callcount(self):
        profile = self.profile("callcount")
        total = self.check_self_costs(profile)
        rows = self.rows(profile)
        self.assertEqual(rows["namesake (first.c)"][0], 3)
        self.assertEqual(rows["namesake (second.c)"][0], 5)
        for label, (_, self_cost, inclusive) in rows.items():
            self.assertTrue(self_cost <= inclusive <= total, label)
        edges = self.rows(profile, "--by=edge")
        self.assertEqual(edges["enter_second -> namesake (second.c)"][0], 5)
        self.assertEqual(sum(calls for calls, _ in edges.values()), 2 * rows[TOTALS][0])
        self.assertEqual(sum(self.folded(profile).values()), total)
        self.assertEqual(sum(self.folded(profile, "--weight=calls").values()), rows[TOTALS][0])

    def test_stock_cachegrind(self):
        self.check_self_costs(self.profile("cachegrind", "--vex-guest-chase=no"))

    def test_stock_callgrind(self):
        self.check_self_costs(self.profile("callgrind", "--dump-instr=yes", "--collect-jumps=yes"))

    def test_relative_positions_read_as_the_full_ones(self):
        full, relative = (
            self.rows(self.profile("callgrind", "--dump-instr=yes", "--collect-jumps=yes",
                                   f"--compress-pos={compressed}"), "--by=line", "--function=m*")
            for compressed in ("no", "yes")
        )
        self.assertGreater(len(full), 5)
        self.assertEqual({**relative, TOTALS: 0}, {**full, TOTALS: 0})
