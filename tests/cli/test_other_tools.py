"""Where callgrind_annotate reads a file, so does annotate, with the same functions."""

import re
from pathlib import Path

from annotating import AnnotateTest
from harness import SANITIZED, STOCK

PROFILES = Path(__file__).parent / "profiles"
STOCK_ROW = re.compile(r"(?m)^ *([\d,]+)(?: \( *[\d.]+%\))? +(.*?):(.*?)(?: \[[^\]]*\])?$")

HEADER = "events: Ticks\n"
BODY = "fl=a.py\nfn=f\n1 10\ncfl=b.py\ncfn=g\ncalls=2 5\n2 30\nfl=b.py\nfn=g\n5 30\n"
FIGURES = {("a.py", "f"): (10, 40, 0), ("b.py", "g"): (30, 30, 2)}


def changed(old, new):
    assert old in BODY
    return HEADER + BODY.replace(old, new, 1)


class OtherTools(AnnotateTest):
    def figures(self, profile):
        """(self, inclusive, calls) of the first event, by file and function."""
        document = self.document(profile)
        event = document["events"][0]
        rows = {(row["file"] or "", row["function"]): (
            row.get(f"self:{event}", row.get(event)), row.get(f"inclusive:{event}"),
            row.get("calls")) for row in document["rows"]}
        self.assertEqual(len(rows), len(document["rows"]))
        return rows

    def assert_as_stock(self, profile):
        costs = {place: figures[0] for place, figures in self.figures(profile).items()}
        event = re.search(r"(?m)^events: (\S+)", profile)[1]
        output = self.execute(STOCK.parent / "callgrind_annotate", "--auto=no", "--threshold=100",
                              f"--show={event}", "profile").stdout
        table = output[output.index("file:function"):].replace("php:internal", "php-internal")
        self.assertEqual(costs, {(file.replace("php-", "php:"), name): int(cost.replace(",", ""))
                                 for cost, file, name in STOCK_ROW.findall(table)})


class RealFiles(OtherTools):
    """Written by Xdebug 3.2 (two appended runs), yappi, pyprof2calltree and ruby-prof."""

    def test_functions_and_costs_are_the_stock_readers_and_nothing_is_doubted(self):
        for tool in "xdebug", "yappi", "pyprof2calltree", "ruby-prof":
            with self.subTest(tool):
                profile = (PROFILES / f"{tool}.profile").read_text()
                self.assert_as_stock(profile)
                self.assertEqual(self.annotate(profile).stderr, "")

    def test_built_in_methods_of_ruby_are_no_roots(self):
        stacks = self.folded((PROFILES / "ruby-prof.profile").read_text())
        self.assertEqual({stack.split(";")[0] for stack in stacks}, {"[global]::"})

    def test_a_cut_file_is_told(self):
        for tool, last_kept in ("xdebug", "fl=(2)\nfn=(7)"), ("pyprof2calltree", "fl=~\nfn=<built"):
            profile = (PROFILES / f"{tool}.profile").read_text()
            self.assertIn("cut short", self.annotate(profile[:profile.rindex(last_kept)]).stderr)


class Liberties(OtherTools):
    def check(self, profiles, warning):
        for name, profile in profiles.items():
            with self.subTest(name):
                self.assertEqual(self.figures(profile), FIGURES)
                self.assert_as_stock(profile)
                self.assertRegex(self.annotate(profile).stderr, warning)

    def test_those_that_lose_nothing(self):
        self.check({
            "no last line feed": HEADER + BODY.rstrip(),
            "a larger summary last": f"{HEADER}{BODY}summary: 90\n",
            "a summary within": changed("fn=g\n5", "fn=g\nsummary: 90\n5"),
            "totals first": f"{HEADER}totals: 40\n{BODY}",
            "totals of nothing": f"{HEADER}{BODY}totals: 0\n",
            "a rounded summary": f"{HEADER}summary: 41.7\n{BODY}",
            "header lines within": changed("1 10\n", "desc: late\ncmd: a.py\n1 10\n"),
            "a number given anew": changed("fn=f", "fn=(1) e\nfn=(1) f"),
            "no line": changed("1 10", "-1 10"),
            "a huge line": changed("1 10", f"{2**64 - 1} 10"),
            "an exponent": changed("1 10", "1 1e+01"),
            "two kinds of calls": changed("calls=2 5", "calls=2/1"),
            "one callee for two calls": changed("calls=2 5\n2 30", "calls=1\n2 5\ncalls=1\n3 25"),
            "a file between a call and its costs": changed("2 30", "fi=a.py\n2 30"),
            "objects that calls do not name":
                HEADER + "ob=a\n" + BODY.replace("\nfl=b", "\nob=b\nfl=b"),
            "odd jumps": changed("1 10\n", "1 10\njump=?\n"),
            "an event named twice": f"events: Time (ms) Wait (ms)\n{BODY}",
        }, "^$")

    def test_those_that_get_a_warning(self):
        self.check({
            "output before the header": f"Starting worker 3\n{HEADER}{BODY}",
            "a stray line": changed("1 10\n", "1 10\n-- 2 more --\nrcalls=1\n"),
            "a stray line in Callgrind's": "creator: callgrind-3.19.0\ncmd: sh -c a\nb\n"
                                           f"{HEADER}{BODY}totals: 40\nDone.\n",
            "a unit": changed("1 10", "1 10L"),
            "a formula that is no sum": f"event: A = Ticks / 2\n{HEADER}{BODY}",
            "a call without costs": f"{HEADER}{BODY}cfn=g\ncalls=1 5\n",
            "other totals": f"{HEADER}{BODY}totals: 70\n",
        }, r"^[^\n]*warning: profile[^\n]*\n$")

    def test_what_follows_a_stock_tools_closing_line(self):
        body = "events: Ir\nfl=a.c\nfn=f\n1 10\n"
        for profile in (f"cmd: a\n{body}summary: 10\n",
                        f"creator: callgrind-3.19.0\n{body}totals: 10\n"):
            for rest, costs, warning in [
                ("Done.\n", {"f": 10}, "'Done.' is no line"),
                ("2 5\nfn=g\n3 7\n", {"f": 15, "g": 7}, "costs that follow"),
            ]:
                with self.subTest(profile + rest):
                    figures = self.figures(profile + rest)
                    self.assertEqual({name: row[0] for (_, name), row in figures.items()}, costs)
                    self.assert_as_stock(profile + rest)
                    self.assertIn(warning, self.annotate(profile + rest).stderr)

    def test_later_parts_are_added_by_the_names_of_their_events(self):
        for part in ("cmd: a\nevents: {}\nfn={}\n1 {counts}\nsummary: {counts}\n",
                     "creator: callgrind-3\nevents: {}\nfn={}\n1 {counts}\ntotals: {counts}\n",
                     "creator: other\nevents: {}\nfn={}\n1 {counts}\ntotals: {counts}\n"):
            first = part.format("Ir Dr", "f", counts="10 4")
            for events, counts, costs in [("Dr Ir", "1 2", [2, 1]), ("Ir", "2", [2, 0]),
                                          ("Ir Dw Dr", "2 9 1", [2, 1])]:
                with self.subTest(part=part, events=events):
                    profile = first + part.format(events, "g", counts=counts)
                    rows = self.rows(profile, "--show=Ir,Dr")
                    self.assertEqual((rows["f"], rows["g"]), ([10, 4], costs))
                    self.assertRegex(self.annotate(profile).stderr, "^$" if events == "Dr Ir"
                                     else "^[^\n]*events differ[^\n]*\n$")
            unrelated = first + part.format("Ticks", "g", counts="1")
            result = self.execute(SANITIZED, "annotate", "-", input=unrelated, status=2)
            self.assertIn("cannot be added", result.stderr)

    def test_a_file_without_calls_needs_no_summary(self):
        self.assert_as_stock(f"{HEADER}fl=a.rb\nfn=A::f\n1 10\nfl=b.rb\nfn=A::f\n1 20\n")
        self.assertEqual(self.figures(HEADER), {})

    def test_a_name_may_end_like_a_level_of_recursion(self):
        self.assert_as_stock(f"creator: ghc\n{HEADER}fl=a.hs\nfn=go\n1 1\nfn=go'2\n1 2\n")

    def test_costs_without_a_name_still_count(self):
        self.assertEqual(self.figures(f"{HEADER}1 4\nfn=(9)\n1 3\n"),
                         {("", "???"): (7, None, None)})

    def test_fractions(self):
        self.assertEqual(self.figures(changed("2 30", "2 30.25").replace("5 30", "5 30.25")),
                         {("a.py", "f"): (10, 40.25, 0), ("b.py", "g"): (30.25, 30.25, 2)})

    def test_memory_that_was_freed_counts_as_none(self):
        profile = "creator: xdebug 2.9.8\nevents: Time Memory\nfn=f\n1 5 -64\n1 2 8\nsummary: 9 9\n"
        self.assertEqual(self.rows(profile)["f"], [7, 8])
        self.assertIn("profile:4: a negative count", self.annotate(profile).stderr)
