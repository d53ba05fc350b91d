"""--explain=yes, from the program to annotate's sentences."""

import re
from collections import Counter, defaultdict
from pathlib import Path

from harness import GRINDKIT, SOURCE
from profiles import read_profile
from simulating import CachesimTest

MISS_EVENTS = {"fetches": (None, "ILmr"), "reads": ("D1mr", "DLmr"), "writes": ("D1mw", "DLmw")}


def read_explanations(text):
    """By function: misses by event according to their causes, and D1 read misses by data."""
    by_cause, by_data, data = defaultdict(Counter), defaultdict(Counter), []
    for keyword, rest in re.findall(r"(?m)^#explain (\w+) (.*)", text):
        if keyword == "function":
            function = rest
        elif keyword == "data":
            data.append(rest)
        elif keyword in MISS_EVENTS:
            numbers, (d1, ll) = list(map(int, rest.split())), MISS_EVENTS[keyword]
            by_cause[function] += Counter({d1: sum(numbers[1:4]), ll: sum(numbers[4:7])})
        elif keyword == "on" and d1 == "D1mr":
            number, misses, _ = map(int, rest.split())
            by_data[function][data[number - 1]] += misses
    return by_cause, by_data


class Explaining(CachesimTest):
    def assert_every_miss_has_a_cause(self, path):
        by_cause, _ = read_explanations(path.read_text())
        events = "ILmr", "D1mr", "DLmr", "D1mw", "DLmw"
        for function, counts in read_profile(path).functions.items():
            self.assertEqual(by_cause[function], +Counter({e: counts[e] for e in events}), function)

    def test_every_miss_has_a_cause_in_regions_and_dumps_too(self):
        program = self.compile("mixture.c", "-O2", "-static")
        for flags in [], ["--toggle-collect=compare"], ["--dump-before=qsort"]:
            self.simulate("--explain=yes", "--LL=65536,4,64", *flags, program)
            for path in self.folder.glob("out*"):
                self.assert_every_miss_has_a_cause(path)

    def check_data(self, *flags):
        source = (Path(__file__).parent / "programs/data_kinds.cpp").read_text().splitlines()
        places = defaultdict(list)
        for number, line in enumerate(source, 1):
            places[line.rpartition("// ")[2]].append(f"(data_kinds.cpp:{number})")
        wrapped = f"heap checked_alloc {places['wrapper'][0]} from main {places['wrapped'][0]}"
        expected = [f"heap main {place}" for place in places["site"]]
        expected += [wrapped, "global first_table", "global second_table", "other other"]

        self.simulate("--explain=yes", self.compile("data_kinds.cpp", "-pthread", *flags))
        misses = read_explanations(self.text())[1]["walk"]
        self.assertAlmostEqual(misses.pop("stack stack"), 2048, delta=40)
        self.assertEqual(dict(misses), dict.fromkeys(expected, 1024))

    def test_data_of_an_unoptimised_program(self):
        self.check_data("-O0")

    def test_data_of_an_optimised_static_program(self):
        self.check_data("-O2", "-static")

    def heap_sites(self, program):
        """Those with many read misses."""
        self.simulate("--explain=yes", program)
        _, by_data = read_explanations((self.folder / "out").read_text())
        return {data.removeprefix("heap ") for data, misses in
                sum(by_data.values(), Counter()).items() if data[:5] == "heap " and misses > 1000}

    def test_inlined_allocation_sites_in_a_library(self):
        self.compile("inlined_sites.cpp", "-O2", "-shared", "-fPIC", name="libsites.so")
        self.execute("gcc", "-L.", "-lsites", "-Wl,-rpath,$ORIGIN", "-o", "program")
        self.assertEqual(self.heap_sites("./program"), {
            "checked_alloc [inlined] (inlined_sites.cpp:11) from main (inlined_sites.cpp:21)",
            "make_table [inlined] (inlined_sites.cpp:16)"})

    def test_rusts_allocation_sites_are_the_users_lines(self):
        for level in "0", "3":
            program = self.compile("two_vectors.rs", f"-Copt-level={level}", compiler="rustc")
            self.assertEqual(self.heap_sites(program),
                             {f"two_vectors::main (two_vectors.rs:{line})" for line in (5, 6, 9)})


class Examples(CachesimTest):
    def explain(self, example, *flags):
        """The D1 read misses, and the sentences about the worst line."""
        program = self.compile(SOURCE / "examples/explain" / example, "-O1", "-static", *flags)
        misses = self.simulate("--explain=yes", program).totals["D1mr"]
        paragraphs = self.execute(GRINDKIT, "annotate", "out").stdout.split("\n\n")
        return misses, next(text for text in paragraphs if "its reads miss" in text)

    def check(self, example, *phrases):
        before, sentences = self.explain(example)
        for phrase in phrases:
            self.assertIn(phrase, sentences)
        after, sentences = self.explain(example, "-DFIXED")
        self.assertIn("The lines are well used", sentences)
        self.assertLess(after * 7, before)

    def test_column_walk(self):
        self.check("column_walk.c", "sum (column_walk.c:18)", "in main (column_walk.c:25)",
                   "are capacity misses", "8,000 bytes, and 12.5%", "swap the loops")

    def test_power_of_two_stride(self):
        self.check("power_of_two.c", "the variable channels", "are conflict misses",
                   "4,096 bytes", "only 1 of 64 sets, with room for 8 lines")

    def test_one_field_of_a_large_struct(self):
        self.check("large_struct.c", "256 bytes, and 6.3%", "an array of its own")

    def check_cost(self, example, diagnosis, remedy):
        """The fix leaves the misses as they are. Returns its sentences."""
        def cycles(sentences):
            return int(re.search(r"about ([\d,]+) cycles", sentences)[1].replace(",", ""))

        misses, before = self.explain(example)
        fixed_misses, after = self.explain(example, "-DFIXED")
        self.assertAlmostEqual(fixed_misses / misses, 1, delta=0.01)
        self.assertLess(cycles(after) * 1.5, cycles(before))
        for phrase in diagnosis, remedy:
            self.assertIn(phrase, before)
            self.assertNotIn(phrase, after)
        return after

    def test_pointer_chase(self):
        after = self.check_cost("pointer_chase.c", "are not prefetched", "lay the nodes out")
        self.assertIn("are prefetched, and so cheap.", after)

    def test_many_pages(self):
        self.check_cost("many_pages.c", "100.0% also miss the TLB", "on fewer pages")
