"""Each path has the instructions of the inlined functions that ran on it, and of no others."""

from call_profile import CallcountTest


class InlinedPaths(CallcountTest):
    maxDiff = None
    options = ()

    def run_program(self, *options):
        return self.profile(*self.options, *options, self.compile("inlined_paths.c", "-O1"))

    def stacks(self, profile, *functions, event="Ir"):
        """Below main, those that end in one of the functions."""
        return {";".join(stack[stack.index("main") + 1:]): cost
                for stack, cost in profile.stacks(event).items() if stack[-1] in functions}

    def assert_spent(self, profile, expected):
        """By stack: how often it ran, and for how long. A jump out of it may count too."""
        found = self.stacks(profile, *{stack.split(";")[-1] for stack in expected}, "left")
        self.assertEqual(found.keys(), expected.keys())
        for stack, (runs, each) in expected.items():
            self.assertIn(found[stack], (runs * each, runs * (each + 1)), stack)

    def test_instructions_are_exact(self):
        profile = self.run_program()
        self.assert_spent(profile, {
            "one;choose;left": (70000, 101), "other;choose;right": (5, 301),
            "one;dispatch;case_11": (1, 11), "one;dispatch;case_46": (1, 46),
            "other;dispatch;case_46": (5, 46)})
        self.assertEqual(self.stacks(profile, "stumble"),
                         {"one;touch;stumble": 58, "other;touch;stumble": 7})
        fills = self.stacks(profile, "fill")
        self.assertEqual(fills["one;clear;fill"] - fills["other;clear;fill"], 5000 - 10)
        self.assertFalse(profile.inlined.is_divided)

    def test_a_callee_is_below_the_inlined_function_that_called_it(self):
        leaves = self.stacks(self.run_program(), "leaf")
        self.assertEqual({stack: cost // 1001 for stack, cost in leaves.items()}, {
            "one;choose;left;leaf": 70000, "other;choose;right;leaf": 5,
            "evaluate;multiply;evaluate;leaf": 1,
            "evaluate;add;evaluate;multiply;evaluate;leaf": 1,
            "evaluate;add;evaluate;leaf": 1})

    def test_only_the_measured_region_counts(self):
        for option in "--toggle-collect=other", "--zero-before=other":
            self.assert_spent(self.run_program(option), {"other;choose;right": (5, 301)})

    def test_misses_go_to_the_path_that_had_them(self):
        profile = self.run_program("--cache-sim=yes", "--branch-sim=yes")
        self.assertEqual(self.stacks(profile, "load", event="Dr"),
                         {"one;scan;load": 16384, "other;scan;load": 16384})
        misses = self.stacks(profile, "load", event="D1mr")
        self.assertLess(misses.get("one;scan;load", 0), 3)
        self.assertGreater(misses["other;scan;load"], 16000)
        self.assertTrue(profile.inlined.is_divided)

    def test_folded_paths_keep_their_parts(self):
        profile = self.run_program("--max-paths=50")
        self.assertTrue(profile.stated_inclusive)
        self.assertEqual(sum(cost for stack, cost in profile.stacks().items()
                             if stack[-1] == "left"), 70000 * 101)


class PortableInlinedPaths(InlinedPaths):
    options = ("--tuned-code=no",)
