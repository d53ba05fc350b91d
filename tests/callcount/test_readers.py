"""Every spelling of a profile says the same, to Grindkit's readers and to Valgrind's."""

import re
import shutil
from pathlib import Path

from call_profile import CallcountTest
from harness import GRINDKIT

SPELLINGS = [
    (),
    ("--compress-strings=no",),
    ("--compress-pos=yes",),
    ("--dump-instr=yes",),
    ("--dump-instr=yes", "--compress-pos=yes"),
    ("--cache-sim=yes", "--separate-threads=yes"),
    ("--max-paths=20",),
]


class Readers(CallcountTest):
    def setUp(self):
        super().setUp()
        source = shutil.copy(Path(__file__).parent / "cases" / "loops.c", self.folder)
        self.program = self.compile(source, "-O2", "-static")

    def check_callgrind_annotate(self, profile):
        flags = ("--inclusive=yes", "--tree=caller", "--threshold=100", "--show=Ir")
        result = self.execute("callgrind_annotate", *flags, "out")
        self.assertEqual(result.stderr, "")
        self.assertRegex(result.stdout, rf"\n *{profile.totals['Ir']:,} .*PROGRAM TOTALS")
        self.assertRegex(result.stdout, r"< loops.c:row \(3,700x\)")
        rows = re.findall(r"(?m)^ *([\d,]+) .* \* +\S*loops.c:row\b", result.stdout)
        self.assertEqual(rows, [f"{profile.inclusive('row'):,}"])

    def check_annotate(self, profile):
        table = self.execute(GRINDKIT, "annotate", "--threshold=0", "out").stdout
        self.assertRegex(table, r"(?m)^ *3,707 .* cell\b")
        self.assertRegex(table, rf"(?m) {profile.inclusive('row'):,} .* row\b")

    def test_spellings(self):
        plain = self.profile(self.program)
        for flags in SPELLINGS:
            with self.subTest(flags):
                profile = self.profile(*flags, self.program)
                self.assertEqual(profile.sites, plain.sites)
                for key, cost in plain.lines.items():
                    self.assertEqual(profile.lines[key]["Ir"], cost["Ir"], key)
                self.check_callgrind_annotate(profile)
                self.check_annotate(profile)

    def test_spellings_differ(self):
        self.profile("--compress-strings=no", "--compress-pos=yes", self.program)
        text = (self.folder / "out").read_text()
        self.assertNotRegex(text, r"=\(\d+\)")
        self.assertRegex(text, r"\n[-+]\d+ \d+\n")

    def test_an_option_that_is_not_honoured_is_named(self):
        self.profile("--collect-jumps=yes", "--skip-plt=yes", self.program)
        self.assertIn("does not support --collect-jumps=yes", self.log)
        self.assertNotIn("--skip-plt", self.log)
