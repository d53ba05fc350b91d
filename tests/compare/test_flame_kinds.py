"""Flame graphs of a change, and of a call graph that has no paths."""

import random
import unittest
from collections import Counter
from xml.etree import ElementTree

from comparing import CALLS, CHROMIUM, Browser, CompareTest, call_graph, path_profile

BEFORE = "main;grows 100\nmain;shrinks;io 300\nmain;stays 50\nmain;leaves 50\n"
AFTER = "main;grows 300\nmain;shrinks;io 100\nmain;stays 50\nmain;arrives 250\n"


class Estimated(CompareTest):
    def test_a_function_is_divided_by_what_its_callers_paid(self):
        profile = call_graph(
            {"main": 1, "load": 2, "save": 3, "io": 40, "read": 400},
            {("main", "load"): (1, 332), ("main", "save"): (1, 113), ("load", "io"): (3, 330),
             ("save", "io"): (1, 110), ("io", "read"): (8, 400)})
        self.assertEqual(self.folded(profile), {
            "main": 1, "main;load": 2, "main;load;io": 30, "main;load;io;read": 300,
            "main;save": 3, "main;save;io": 10, "main;save;io;read": 100})
        self.assertEqual(self.folded(profile, "--weight=calls")["main;load;io;read"], 6)
        result = self.run_on(profile, "flame")
        self.assertIn("Paths are estimated", result.stdout)
        self.assertIn("estimated", result.stderr)

    def test_a_thread_is_not_put_below_a_call_of_its_first_function(self):
        profile = call_graph({"main": 1, "clone": 0, "work": 90},
                             {("main", "clone"): (1, 0), ("clone", "work"): (1, 90)})
        self.assertEqual(self.folded(profile), {"main": 1, "clone;work": 90})

    def test_every_function_keeps_its_cost_whatever_the_cycles(self):
        generator = random.Random(5)
        for _ in range(10):
            costs = {name: generator.randrange(1, 2**58) for name in "abcdefghijkl"}
            calls = {tuple(generator.choices(list(costs), k=2)): (1, generator.randrange(2**58))
                     for _ in range(30)}
            sums = Counter()
            for stack, count in self.folded(call_graph(costs, calls)).items():
                sums[stack[-1]] += count
            self.assertEqual(sums, costs)

    def test_paths_that_double_at_each_level_stay_few(self):
        costs = {f"{side}{level}": 10**9 * (level == 59) for level in range(60) for side in "ab"}
        calls = {(f"{x}{level}", f"{y}{level + 1}"): (1, 10**9 // 2)
                 for level in range(59) for x in "ab" for y in "ab"}
        stacks = self.folded(call_graph(costs, calls))
        self.assertEqual(sum(stacks.values()), 2 * 10**9)
        self.assertLess(len(stacks), 20000)


class Change(CompareTest):
    def test_folded_stacks_have_both_counts(self):
        self.assertEqual(self.on_files("flame", [BEFORE, AFTER], "--diff", "--folded").stdout,
                         "main;arrives 0 250\nmain;grows 100 300\nmain;leaves 50 0\n"
                         "main;shrinks;io 300 100\nmain;stays 50 50\n")

    def test_functions_line_up_as_in_diff(self):
        before = path_profile([(0, "main", 0, 1), (1, "f.isra.0", 1, 9)])
        after = path_profile([(0, "main", 0, 1), (1, "f", 1, 2), (2, "f.part.0", 1, 3)])
        self.assertEqual(self.on_files("flame", [before, after], "--diff", "--folded").stdout,
                         "main 1 1\nmain;f 9 5\n")

    def test_tooltips_need_no_script(self):
        picture = ElementTree.fromstring(self.on_files("flame", [BEFORE, AFTER], "--diff").stdout)
        tooltips = [title.text for title in picture.iter("{http://www.w3.org/2000/svg}title")]
        self.assertIn("grows\n+200 samples (+200.0%), from 100 to 300", tooltips)
        self.assertIn("leaves\n-50 samples (vanished), from 50 to 0", tooltips)

    def test_other_caches_need_force(self):
        profiles = [CALLS.replace("pid:", f"desc: LL cache: {size} B, 64 B, direct-mapped\npid:")
                    for size in (4096, 8192)]
        self.assert_files_refused("flame", profiles, "--diff", saying="geometries differ")
        self.assertIn("geometries differ",
                      self.on_files("flame", profiles, "--diff", "--force").stdout)

    @unittest.skipUnless(CHROMIUM, "needs the package chromium")
    def test_in_a_browser(self):
        self.on_files("flame", [BEFORE, AFTER], "--diff", "-o", "change.svg")
        browser = Browser(self.folder / "browser")
        self.addCleanup(browser.close)
        browser.open(self.folder / "change.svg")
        frames = browser.evaluate("""Object.fromEntries(
            [...document.querySelectorAll('#frames rect')].map(rect => [
                rect.parentNode.querySelector('text').textContent,
                {rgb: getComputedStyle(rect).fill.match(/\\d+/g).map(Number),
                 ...rect.getBoundingClientRect().toJSON()}]))""")
        redness = {name: frame["rgb"][0] - frame["rgb"][2] for name, frame in frames.items()}
        order = [redness[name]
                 for name in ("leaves", "shrinks", "stays", "main", "grows", "arrives")]
        self.assertEqual((order, redness["stays"]), (sorted(set(order)), 0))
        self.assertAlmostEqual(frames["grows"]["width"], 6 * frames["leaves"]["width"], delta=1)

        browser.move_to(frames["shrinks"]["x"] + 5, frames["shrinks"]["y"] + 5)
        self.assertEqual(browser.evaluate("document.getElementById('details').textContent"),
                         "-200 samples (-66.7%), from 300 to 100, 0 self: shrinks")
        browser.press(*"/ves")
        self.assertEqual(browser.evaluate("document.getElementById('found').textContent"),
                         "Found: +200 samples (+400.0%), from 50 to 250")
        self.assertEqual(browser.events_named("Runtime.exceptionThrown"), [])
