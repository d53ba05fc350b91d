"""What Callgrind's format allows beyond what callcount writes."""

from annotating import TOTALS, AnnotateTest

STOCK_HEADER = "# callgrind format\nversion: 1\ncreator: callgrind-3.19.0\nevents: Ir\n"

# run costs 7 itself, and calls parse once and emit twice; parse calls emit too.
BODY = """\
fl=run.c
fn=run
4 7
cfn=parse
calls=1 20
5 130
cfl=emit.c
cfn=emit
calls=2 9
6 200
fn=parse
21 30
cfi=emit.c
cfn=emit
calls=1 9
22 100
fl=emit.c
fn=emit
9 300
"""
FIGURES = {TOTALS: [337, 337, 4], "emit (emit.c)": [300, 300, 3], "parse (run.c)": [30, 130, 1],
           "run (run.c)": [7, 337, 0]}


def call_graph(*functions):
    """FUNCTIONS are (name, self cost, (callee, calls, cost)...)."""
    body = "".join(
        f"fn={name}\n1 {cost}\n" + "".join("cfn=%s\ncalls=%d 1\n1 %d\n" % call for call in calls)
        for name, cost, *calls in functions
    )
    return f"{STOCK_HEADER}{body}totals: {sum(function[1] for function in functions)}\n"


class Syntax(AnnotateTest):
    def test_optional_lines(self):
        for name, profile in {
            "as Callgrind writes it": f"{STOCK_HEADER}summary: 339\n{BODY}totals: 337\n",
            "no totals": f"# callgrind format\nevents: Ir\n{BODY}",
            "no sign of the format": f"events: Ir\n{BODY}",
            "summary first": f"events: Ir\nsummary: 337\n{BODY}",
            "summary last": f"version: 0.9.6\ncreator: other\nevents: Ir\n{BODY}summary: 337\n",
            "summary in place of totals": f"events: Ir\n{BODY}summary: 337",
        }.items():
            with self.subTest(name):
                self.assertEqual(self.rows(profile), FIGURES)
                self.assertEqual(self.annotate(profile).stderr, "")

    def test_names_numbered_in_advance_are_no_functions(self):
        numbered = BODY
        for number, name in enumerate(["run.c", "emit.c", "run", "parse", "emit"]):
            numbered = numbered.replace(f"={name}\n", f"=({number})\n")
        table = "fl=(0) run.c\nfl= (1) emit.c\nfn=(2) run\nfn=(3) parse\nfn=(4) emit\n"
        self.assertEqual(self.rows(f"events: Ir\n{table}{numbered}"), FIGURES)

    def test_addresses_relative_positions_and_jumps(self):
        profile = ("positions: instr line\nevents: Ir\nfl=a.c\nfn=f\n0xffffffff81000000 10 0x10\n"
                   "jump=3 +9 +5\n* *\n+3 +2 2\njfi=(1) b.h\njcnd=1/2 0x10 1\n* *\n"
                   "jcnd=2 1 -3 *\n-1 -1\t4\nfi=(1)\n+1 * 8\n")
        self.assertEqual(self.rows(profile, "--by=line"), {
            TOTALS: [30], "a.c:10 in f": [16], "a.c:12 in f": [2], "a.c:11 in f": [4],
            "b.h:11 in f": [8],
        })
        profile = "positions: instr\nevents: Ir\nfn=f\n0x9 1\n+1 2\n"
        self.assertEqual(self.rows(profile, "--by=line"), {TOTALS: [3], "??? in f": [3]})

    def test_a_later_part_may_use_a_number_or_give_it_anew(self):
        parts = ("# callgrind format\npart: 1\nevents: Ir\nfn=(1) f\n1 1\nfn=(2) g\n1 20\n"
                 "part: 2\nevents: Ir\nfn=(1)\n1 300\nfn=(2) h\n1 4000\n")
        self.assertEqual(self.rows(parts), {TOTALS: [4321], "f": [301], "g": [20], "h": [4000]})
        self.assert_refused(f"{parts}{STOCK_HEADER}fn=(1)\n1 1\n",
                            saying=r"profile:18: no name .*\(1\)")

    def test_defined_events(self):
        profile = ("event: Both = Sum + 2 * Dr : long name\nevent: Ir : Instructions\n"
                   "events: Ir Dr\nevent: Sum = Ir+10 Dr\nevent: Other = Ir + Absent\n"
                   "fn=f\n1 5 1\n2 7\ncfn=g\ncalls=1 1\n2 0 3\nfn=g\n1 0 3\ntotals: 12 4\n")
        self.assertEqual(self.document(profile)["events"], ["Ir", "Dr", "Sum", "Both"])
        self.assertEqual(self.rows(profile * 2, "--show=Sum,Both,inclusive:Both")["f"],
                         [44, 48, 120])

    def test_a_summary_beyond_the_lines_is_a_warning_only_where_totals_are_optional(self):
        result = self.annotate(f"events: Ir\nsummary: 400\n{BODY}")
        self.assertRegex(result.stderr, "warning: profile: Ir is 400 .* 337: it may be cut short")
        self.assert_refused(f"{STOCK_HEADER}{BODY}", saying="profile:23: .*without a 'totals:'")
        self.assert_refused(f"events: Ir\nsummary: 337\n{BODY[:-2]}", saying="21: .*cut short")
        merged = self.run_on(f"events: Ir\n{BODY}", "merge").stdout
        self.assert_refused(merged[:merged.index("totals:")], saying="without a 'totals:'")

    def test_bad_lines(self):
        for profile, message in [
            ("version: 2\nevents: Ir\n", "1: .*version 2"),
            (f"event: A = {2**63} Ir\nevents: Ir\nfn=f\n1 2\n", "4: A is too large"),
            (f"{STOCK_HEADER}summary: x\n", "5: expected a count"),
            (f"{STOCK_HEADER}fn=f\njump=x 1\n", "6: expected the number of jumps"),
            (f"{STOCK_HEADER}fn=f\njcnd=1/2\n", "6: the jump's target is missing"),
            (f"{STOCK_HEADER}fn=f\n1 2\nl 3\ntotals: 5\n", "8: Ir is 5 .* add up to 2"),
            (f"{STOCK_HEADER}fn=f\n1 1\npart: 2\n", "7: .*cut short"),
            (call_graph(("f", 1, ("g", 1, 2**63), ("h", 1, 2**63))), "12: .*more than 64 bits"),
            (STOCK_HEADER + "fn=(0) name\n" + "".join(
                f"fn=({n + 1}) ({n})'({n})\n" for n in range(60)), "23: .*more than 1 MB"),
        ]:
            with self.subTest(message):
                self.assert_refused(profile, saying=f"profile:{message}")

    def test_names_that_callgrind_forgot_are_unknown(self):
        profile = f"{STOCK_HEADER}rec=0\nfn=(1) f\n1 2\nfi=(7)\n1 3\ntotals: 5\n"
        self.assertEqual(self.rows(profile, "--by=file"), {TOTALS: [5], "???": [5]})

    def test_trees_need_paths(self):
        self.assert_refused(call_graph(("f", 1)), "--tree=top-down", saying="try --callers")


class Recursion(AnnotateTest):
    def inclusive(self, profile):
        return self.column(profile, "inclusive:Ir")

    def test_levels_are_one_function_whose_cost_counts_once(self):
        profile = call_graph(
            ("main", 1, ("a", 1, 45)), ("a", 10, ("b", 1, 35)), ("b", 5, ("a'2", 1, 30)),
            ("a'2", 20, ("b'2", 2, 25)), ("b'2", 10, ("a'2", 1, 15)),
        )
        self.assertEqual(self.rows(profile), {
            TOTALS: [46, 46, 6], "a": [30, 45, 3], "b": [15, 35, 3], "main": [1, 46, 0],
        })
        self.assertEqual(self.rows(profile, "--by=edge", "--show=calls,inclusive"), {
            TOTALS: [6, 46], "main -> a": [1, 45], "a -> b": [3, 35], "b -> a": [2, 0],
        })

    def test_without_levels_a_function_that_calls_itself_is_still_exact(self):
        profile = call_graph(("main", 1, ("f", 1, 15)), ("f", 10, ("f", 9, 70), ("g", 1, 5)),
                             ("g", 5))
        self.assertEqual(self.inclusive(profile), {"main": 16, "f": 15, "g": 5})
        self.assertNotIn("upper bounds", self.annotate(profile).stdout)

    def test_without_levels_a_cycle_is_bounded_and_says_so(self):
        profile = call_graph(("main", 100, ("a", 1, 45)), ("a", 30, ("b", 3, 90)),
                             ("b", 10, ("a", 2, 60), ("c", 1, 5)), ("c", 5))
        self.assertEqual(self.inclusive(profile), {"main": 145, "a": 45, "b": 45, "c": 5})
        self.assertIn("2 functions call one another", self.annotate(profile).stdout)

    def test_a_very_long_cycle(self):
        count = 50_000
        ring = call_graph(*((f"f{n}", 1, (f"f{(n + 1) % count}", 2, 10**6)) for n in range(count)))
        self.assertEqual(self.rows(ring, "--function=f7")["f7"], [1, count, 2])
