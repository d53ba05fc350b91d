"""annotate on what the tools write."""

import re
from pathlib import Path

from annotating import TOTALS, AnnotateTest

PROGRAMS = Path(__file__).resolve().parent / "programs"


class RealProfiles(AnnotateTest):
    def profile(self, tool, *options):
        program = self.compile("first.c", PROGRAMS / "second.c")
        self.log = self.run_tool(tool, f"--{tool}-out-file=out", *options, program).stderr
        return (self.folder / "out").read_text()

    def check_self_costs(self, profile):
        physical = self.rows(profile, "--show=Ir", "--inline=no")
        rows = {label: counts[0] for label, counts in physical.items()}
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
        for label, (*_, self_cost, inclusive) in rows.items():
            self.assertTrue(self_cost <= inclusive <= total, label)
        edges = self.rows(profile, "--by=edge", "--inline=no")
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


class CallcountOptions(AnnotateTest):
    """Each way in which callcount can write the same run reads as the same figures."""

    OURS = ("main", "work", "leaf", "even", "odd", "walk")

    def profile(self, *options):
        program = self.compile("workers.c", "-pthread", "-Wl,-z,now")
        self.run_tool("callcount", "--callcount-out-file=out", *options, program)
        return (self.folder / "out").read_text()

    def calls(self, profile, *options):
        rows = self.rows(profile, "--show=calls", *options)
        return {name: rows[label][0] for name in self.OURS
                if (label := f"{name} (workers.c)") in rows}

    def test_call_sites_are_the_lines_of_the_source(self):
        source = (PROGRAMS / "workers.c").read_text().splitlines()
        in_work, in_main = (number for number, text in enumerate(source, 1) if "leaf();" in text)
        for options in [], ["--dump-instr=yes", "--compress-pos=yes"], ["--compress-strings=no"]:
            rows = self.rows(self.profile(*options), "--callers=leaf", "--show=calls")
            self.assertEqual(list(rows.items())[1:], [
                ("leaf (workers.c)", [31]),
                (f"  <- work at workers.c:{in_work}", [30]),
                (f"  <- main at workers.c:{in_main}", [1]),
            ])

    def test_threads(self):
        profile = self.profile("--separate-threads=yes")
        self.assertEqual(self.calls(profile, "--thread=2"), {"work": 1, "leaf": 10})
        self.assertEqual(self.calls(profile, "--thread=3"), {"work": 1, "leaf": 20})
        threads = self.rows(profile, "--by=thread", "--depth=1")
        total = threads.pop(TOTALS)
        self.assertEqual(sorted(threads), ["thread 1", "thread 2", "thread 3"])
        self.assertEqual([sum(column) for column in zip(*threads.values())], total)

    def test_deep_recursion_is_a_few_frames(self):
        tree = self.tree(self.profile(), "--tree=top-down", "--function=even", "--show=calls")
        self.assertEqual({path.replace(" (workers.c)", ""): calls for path, calls in tree.items()},
                         {"even": [1], "even;odd": [50000], "even;odd;even": [50000]})

    def test_a_flame_graph_of_cache_misses(self):
        profile = self.profile("--cache-sim=yes")
        stacks = self.folded(profile, "--weight=D1mr")
        self.assertEqual([sum(stacks.values())], self.rows(profile, "--show=D1mr")[TOTALS])
        misses, = (count for stack, count in stacks.items() if stack.endswith(";main;walk"))
        self.assertAlmostEqual(misses, 65536, delta=2)

    def test_folding_keeps_the_function_table(self):
        whole, folded = self.profile(), self.profile("--max-paths=100")
        self.assertIn("Folded: ", self.annotate(folded).stdout)
        for name in "leaf", "even", "odd", "work":
            self.assertEqual(list(self.rows(folded, f"--function={name}").values())[1:],
                             list(self.rows(whole, f"--function={name}").values())[1:])
        self.assertEqual(sum(self.folded(folded).values()), self.rows(folded)[TOTALS][1])

    def test_combined_dumps_add_up(self):
        profile = self.profile("--dump-before=leaf", "--combine-dumps=yes")
        self.assertIn("Sum of 32 profiles", self.annotate(profile).stdout)
        self.assertEqual(self.calls(profile), self.calls(self.profile()))
