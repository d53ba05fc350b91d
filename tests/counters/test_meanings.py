"""Which counters get a ratio and advice, by what they count on each processor."""

import re
import shlex
import shutil

from counting import StatTest, column, report
from harness import GRINDKIT, SOURCE

CACHES = "--I1=32768,8,64", "--D1=32768,8,64", "--LL=8388608,16,64"
CACHE_EVENTS = ("L1-dcache-loads", "L1-dcache-load-misses", "L1-dcache-stores", "LLC-loads",
                "LLC-load-misses", "cache-references", "cache-misses")
# Of programs/figures.S, without the one or two lines of its code.
LOADS, STORES, ACCESSES = 201_000, 30_000, 231_000
L1_LOAD_MISSES, L1_MISSES, LL_LOAD_MISSES, LL_MISSES = 101_000, 131_000, 100_000, 130_000
# In the order of CACHE_EVENTS, from the tables of Linux 6.12.
LIKE_FIGURES = {
    "intel": (LOADS, None, STORES, None, LL_LOAD_MISSES, None, LL_MISSES),
    "skylake": (LOADS, L1_MISSES, STORES, None, LL_LOAD_MISSES, None, LL_MISSES),
    "alderlake": (LOADS, L1_LOAD_MISSES, STORES, None, LL_LOAD_MISSES, None, LL_MISSES),
    "atom": (LOADS, L1_LOAD_MISSES, STORES, None, LL_LOAD_MISSES, None, LL_MISSES),
    "before-zen": (ACCESSES, L1_MISSES, None, L1_MISSES, None, None, None),
    "zen": (ACCESSES, L1_MISSES, None, None, None, None, None),
    "hygon": (ACCESSES, L1_MISSES, None, None, None, None, None),
    "arm64": (ACCESSES, L1_MISSES, STORES, None, None, ACCESSES, L1_MISSES),
    None: (None,) * 7,
}


class Meanings(StatTest):
    def read(self, lines, *arguments):
        (self.folder / "saved").write_text(report(*lines))
        return self.stat("--perf-stat=saved", *arguments)

    def test_only_like_figures_get_a_ratio_or_advice(self):
        program = self.compile("figures.S", "-nostdlib", "-static")
        lines = ["624,000 instructions:u", "2,000,000 cycles:u", "5 branches:u",
                 "5 branch-misses:u", *(f"10,000 {event}:u" for event in CACHE_EVENTS)]
        for pmu, figures in LIKE_FIGURES.items():
            with self.subTest(pmu=pmu):
                rows = self.read(lines, *CACHES, *([f"--pmu={pmu}"] if pmu else []), program)
                like = {event: figure for event, figure in zip(CACHE_EVENTS, figures) if figure}
                self.assertEqual(self.document["pmu"], pmu)
                self.assertEqual(set(column(rows, "ratio")),
                                 {"instructions", "branch-misses", *like})
                for event, figure in like.items():
                    self.assertIn(rows[event]["simulated"] - figure, (0, 1, 2), event)
                    self.assertAlmostEqual(rows[event]["ratio"], 10_000 / figure, 4, event)
                for event in {"branches", *CACHE_EVENTS} - set(like):
                    self.assertRegex(self.notes, f"(?m)(^| ){event}[^:]*: no ratio, because")
                has_last_level = "LLC-load-misses" in like
                self.assertEqual("memory-bound" in self.reading, has_last_level)
                self.assertEqual("prefetcher" in self.reading, has_last_level)
                self.assertEqual("cause is open" in self.reading, not has_last_level)
                self.assertEqual("Name it with --pmu" in self.notes, pmu is None)

        # A count that holds the prefetches cannot show that they hide misses.
        for pmu, is_hidden in ("skylake", False), ("alderlake", True):
            self.read(["624,000 instructions:u", "9 L1-dcache-load-misses:u", "9 cache-misses:u"],
                      f"--pmu={pmu}", program)
            self.assertEqual("prefetcher" in self.reading, is_hidden)

        text = self.execute(GRINDKIT, "stat", "--perf-stat=saved", "--cpu=zen3", program).stdout
        self.assertRegex(text, r"\ncache-misses +9 +130,00\d +unlike\n")
        self.assertIn("Processor: AMD Zen", text)
        self.assertIn("cache-misses: no ratio, because the hardware counts L2 misses", text)

    def test_the_file_or_the_user_names_the_processor(self):
        for event, options, pmu in [
            ("cycles", [], None),
            ("cpu/cycles/", ["--cpu=generic"], None),
            ("cpu_atom/cycles/", ["--cpu=zen3"], "alderlake"),
            ("armv8_pmuv3_0/cycles/", [], "arm64"),
            ("cycles", ["--cpu=icelake"], "skylake"),
            ("cycles", ["--cpu=neoverse-n1"], "arm64"),
            ("cycles", ["--cpu=zen3", "--pmu=hygon"], "hygon"),
            ("cpu_core/cycles/", ["--pmu=zen"], "alderlake"),
        ]:
            self.read([f"5 {event}"], *options)
            self.assertEqual(self.document["pmu"], pmu, (event, options))
        self.assertIn("--pmu=zen does not apply", self.notes)

    def test_the_manuals_perf_command_gets_no_note_on_the_kernel(self):
        page = (SOURCE / "docs/stat.md").read_text().replace("\\\n", "")
        command = shlex.split(re.search(r"(?m)^perf stat .*", page)[0])
        events = [event for option, value in zip(command, command[1:]) if option == "-e"
                  for event in value.split(",")]
        texts = [report(*(f"1,000 {event}" for event in events))]
        perf = shutil.which("perf")
        if perf and self.execute(perf, "stat", "true", status=None).returncode == 0:
            self.execute(*command[:-1], "true")
            # Without a PMU, perf still shows how it names the events.
            texts.append(re.sub("<not (supported|counted)>", "1000",
                                (self.folder / "saved.txt").read_text()))
        for text in texts:
            rows = self.stat("--perf-stat=-", input=text)
            self.assertEqual(set(column(rows, "hardware")),
                             {"IPC", *(event.split(":")[0] for event in events)})
            self.assertNotIn("kernel", self.notes)
