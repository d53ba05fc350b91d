"""annotate on samples, and with them beside a simulated profile."""

import gzip
import shutil
from pathlib import Path

from annotating import CACHE, TOTALS, AnnotateTest, cache_profile
from harness import GRINDKIT

PROGRAM = Path(__file__).resolve().parent / "programs/hot.cpp"


def script(*samples):
    """The text of perf script, from (symbol, object, period)."""
    return "".join(f"app 1 1.000000: {period} cpu-clock:\n\t1234 {symbol}+0x1 ({binary})\n\n"
                   for symbol, binary, period in samples)


class Samples(AnnotateTest):
    def beside(self, profile, samples):
        (self.folder / "samples").write_text(samples)
        rows = self.document(profile, "--perf=samples")["rows"]
        return [(row["function"], row["Ir"], row["sampled-share"]) for row in rows]

    def test_samples_alone_have_no_calls(self):
        for stacks in b"main;f 3\nmain 1", gzip.compress(b"main;f 3\nmain 1\n"):
            self.assertEqual(self.rows(stacks), {TOTALS: [4, 4], "f": [3, 3], "main": [1, 4]})
        self.assertEqual(self.tree(stacks, "--tree=top-down"), {"main": [1, 4], "main;f": [3, 3]})
        self.assert_refused(stacks, "--show=calls", saying="no column 'calls'")

    def test_table(self):
        (self.folder / "samples").write_text("main;walk 7\nmain;compute 2\nmain;other 1\n")
        self.assertIn("""\
Sampled share: of samples in samples; 90.0% is in functions of this profile

sampled         Ir           D1mr         function
 100.0%  2,000,000 100.0%  10,000 100.0%  PROGRAM TOTALS

  70.0%     99,500   5.0%   9,990  99.9%  walk (demo.c)
  20.0%  1,900,000  95.0%       9   0.1%  compute (demo.c)
  10.0%          0   0.0%       0   0.0%  other
""", self.annotate(CACHE, "--perf=samples").stdout)

    def test_names_match_however_perf_prints_them(self):
        profile = cache_profile(("a.c", "f(int)", 1), ("a.c", "f(long)", 2),
                                ("a.c", "int A::g<char>(char) const", 3), ("a.c", "puts@@V1", 4))
        samples = script(("_Z1fl", "app", 40), ("_Z1fi", "app", 30), ("A::g<char>", "app", 20),
                         ("puts", "libc.so", 6), ("puts.cold", "libc.so", 4))
        self.assertEqual(self.beside(profile, samples), [
            ("f(long)", 2, 40), ("f(int)", 1, 30), ("int A::g<char>(char) const", 3, 20),
            ("puts@@V1", 4, 10),
        ])

    def test_nothing_is_guessed(self):
        profile = cache_profile(("a.c", "f", 3), ("b.c", "f", 2), ("c.c", "memset", 1))
        samples = script(("f", "app", 5), ("memset", "[kernel.kallsyms]", 3),
                         ("memset@plt", "app", 2))
        self.assertEqual(self.beside(profile, samples), [
            ("f", 0, 50), ("memset", 0, 30), ("memset@plt", 0, 20), ("f", 3, 0), ("f", 2, 0),
            ("memset", 1, 0),
        ])
        self.assertIn("is it the same program", self.annotate(profile, "--perf=samples").stderr)

    def test_objects_tell_namesakes_apart(self):
        profile = "events: Ir\nob=/x/a.so\nfn=f\n1 1\nob=/x/b.so\nfn=f\n1 2\n"
        self.assertEqual(self.beside(profile, script(("f", "/y/a.so", 1))),
                         [("f", 1, 100), ("f", 2, 0)])

    def test_wrong_kinds_of_file(self):
        self.assert_refused(CACHE, "--perf=profile", saying="--perf needs perf.data")
        self.assert_refused("a;b 1\n", "--perf=profile", saying="sampled too")
        self.assert_refused(CACHE, "--perf=profile", "--by=line", saying="--perf goes with")

    def test_a_real_recording(self):
        program = self.compile(PROGRAM, "-O0")
        record = ("perf", "record", "-q", "-N", "-e", "cpu-clock", "-g", "-o", "perf.data",
                  program, "20000000")
        if not shutil.which("perf") or self.execute(*record, status=None).returncode:
            self.skipTest("perf cannot record here")
        self.run_tool("cachesim", "--cachesim-out-file=out", program, "100000")
        hot, warm = self.document((self.folder / "out").read_text(), "--perf=perf.data")["rows"][:2]
        self.assertEqual(hot["function"], "void demo::spin<long>(long)")
        self.assertEqual(warm["function"], "void demo::spin<int>(int)")
        self.assertGreater(hot["sampled-share"], 50)
        self.assertGreater(hot["Ir"], 5 * warm["Ir"])

        packed = gzip.compress((self.folder / "perf.data").read_bytes())
        piped = self.execute(GRINDKIT, "annotate", "-", input=packed, text=False)
        self.assertEqual(piped.stdout.decode(),
                         self.execute(GRINDKIT, "annotate", "perf.data").stdout)
