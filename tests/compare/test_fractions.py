"""Weights with fractions keep their values in every command."""

import json

from comparing import CompareTest, cache_profile

TIMES = "main;load 1212.5\nmain;save 7.0\nmain;load 0.25\nmain;tiny 4e-05\n"
COUNTS = "main;load 1200\nmain 3\n"


class Fractions(CompareTest):
    def stacks(self, *profiles, options=()):
        return self.on_files("flame", profiles, "--folded", *options).stdout

    def test_folded_stacks_come_back_exactly(self):
        self.assertEqual(self.stacks(TIMES), "main;load 1212.75\nmain;save 7\nmain;tiny 0.00004\n")
        self.assertEqual(self.stacks("a 0.1\n" * 3 + "b 0.30000000000000004\n"), "a 0.3\nb 0.3\n")
        self.assertEqual(self.stacks("a 1.5e-12\nb 3e-12\n"),
                         "a 0.0000000000015\nb 0.000000000003\n")

    def test_what_must_be_rounded_keeps_the_total_and_is_told(self):
        result = self.on_files("flame", [f"a {10**16}\nb 0.4\nc 0.4\nd 0.2\n"], "--folded")
        self.assertEqual(result.stdout, f"a {10**16}\nc 1\n")
        self.assertIn("weight is 0 to 0 decimal places are left out: 2", result.stderr)

    def test_annotate(self):
        self.assertEqual(self.column(TIMES, "inclusive:samples"),
                         {"main": 1219.75004, "load": 1212.75, "save": 7, "tiny": 0.00004})
        self.assertRegex(self.annotate(TIMES).stdout, r"1,212\.75000 +99\.4% .* load")

    def test_pictures_and_reports(self):
        for command in ["flame"], ["report", "-o", "-"]:
            self.assertIn("load\n1,212.75000 samples (99.43%)", self.run_on(TIMES, *command).stdout)

    def test_a_change_between_different_precisions(self):
        rows = self.diff_rows(COUNTS, TIMES)
        self.assertEqual({row["function"]: row["self:samples:change"] for row in rows},
                         {"load": 12.75, "save": 7, "main": -3, "tiny": 0.00004})
        self.assertIn("main;load 1212.75 1200\n", self.stacks(TIMES, COUNTS, options=["--diff"]))

    def test_a_sum_keeps_them(self):
        merged = self.on_files("merge", [COUNTS, TIMES, COUNTS]).stdout
        self.assertEqual(self.stacks(self.on_files("merge", [merged, "main 0.000001\n"]).stdout),
                         "main 6.000001\nmain;load 3612.75\nmain;save 7\nmain;tiny 0.00004\n")
        self.assertEqual(self.column(merged, "self:samples")["load"], 3612.75)
        self.assert_refused(merged + self.on_files("merge", [COUNTS]).stdout,
                            saying="other decimal places")

    def test_beside_a_simulated_profile(self):
        (self.folder / "times").write_text(TIMES)
        output = self.annotate(cache_profile(("a.c", "load", 9)), "--perf=times", "--format=json")
        row = json.loads(output.stdout)["rows"][0]
        self.assertEqual((row["function"], row["Ir"], row["sampled"]), ("load", 9, 1212.75))
