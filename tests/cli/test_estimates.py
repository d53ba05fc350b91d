"""Miss rates and estimated cycles."""

from annotating import CACHE, AnnotateTest

EVENTS = "Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw Bc Bcm Bi Bim"
PROFILE = (f"events: {EVENTS}\nfl=a.c\nfn=walk\n1 1000 2 1 300 90 20 100 10 4 40 4 10 1\n"
           "fn=spin\n2 3000\nfn=peek\n3 1 0 0 1 1\n"
           "summary: 4001 2 1 301 91 20 100 10 4 40 4 10 1\n")


class Estimates(AnnotateTest):
    def test_the_whole_program_and_the_formula(self):
        self.assertIn("""\
Miss rates: I1 0.05%, D1 25.19%, LL 0.57%, branch 10.00%
Estimated cycles: 7,581
Formula: Ir + 10 * (I1mr+D1mr+D1mw) + 100 * (ILmr+DLmr+DLmw) + 10 * (Bcm+Bim)
""", self.annotate(PROFILE).stdout)

    def test_columns(self):
        self.assertIn("""\
est-cycles    I1-rate  D1-rate  LL-rate  branch-rate  function
7,581 100.0%    0.05%   25.19%    0.57%       10.00%  PROGRAM TOTALS

4,570  60.3%    0.20%   25.00%    1.79%       10.00%  walk (a.c)
3,000  39.6%    0.00%        -    0.00%            -  spin (a.c)
""", self.annotate(PROFILE, "--rates").stdout)

    def test_lines_and_files_have_them_too(self):
        self.assertEqual(self.column(PROFILE, "est-cycles", "--by=line", by="line"),
                         {1: 4570, 2: 3000, 3: 11})
        self.assertEqual(self.column(PROFILE, "est-cycles", "--by=file", by="file"), {"a.c": 7581})

    def test_a_rate_sorts_by_itself_but_matters_by_its_misses(self):
        self.assertEqual(list(self.column(PROFILE, "D1-rate", "--sort=D1-rate").items()),
                         [("peek", 100), ("walk", 25), ("spin", None)])
        self.assertEqual(self.column(PROFILE, "D1-rate", "--sort=D1-rate", "--threshold=5"),
                         {"walk": 25})

    def test_calls_have_inclusive_cycles(self):
        profile = ("events: Ir Bc Bcm Bi Bim\nfn=f\n1 5\ncfn=g\ncalls=1 1\n1 7 3 2\n"
                   "fn=g\n1 7 3 2\ntotals: 12 3 2\n")
        self.assertEqual(self.document(profile)["cycles_formula"], "Ir + 10 * (Bcm+Bim)")
        self.assertEqual(self.column(profile, "inclusive:est-cycles"), {"f": 32, "g": 27})
        self.assertEqual(self.column(profile, "inclusive:est-cycles", "--by=edge"), {"g": 27})

    def test_nothing_is_estimated_from_too_little_or_too_much(self):
        self.assertIsNone(self.document(CACHE)["cycles_formula"])
        self.assert_refused(CACHE, "--rates", saying="--cache-sim=yes")
        counts = f"1 {2**63} {2**63}"
        huge = f"events: Ir Bc Bcm Bi Bim\nfn=f\n1 {counts}\nsummary: {counts}\n"
        self.assertIsNone(self.document(huge)["cycles_formula"])
