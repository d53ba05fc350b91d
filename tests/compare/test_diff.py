"""What diff prints, and which functions it takes for the same."""

import csv
import json

from comparing import CACHE, CALLS, CompareTest, cache_profile, call_graph, path_profile

BEFORE = cache_profile(("a.c", "grows", 1000), ("a.c", "shrinks", 9000), ("a.c", "stays", 5),
                       ("b.c", "leaves", 30))
AFTER = cache_profile(("a.c", "grows", 2200), ("a.c", "shrinks", 4500), ("a.c", "stays", 5),
                      ("c.c", "arrives", 7))


def words_of(output):
    return [line.split() for line in output.splitlines() if line]


class Table(CompareTest):
    def test_signed_changes_come_largest_first_and_before_the_name(self):
        self.assertEqual(words_of(self.diff(BEFORE, AFTER))[2:], [
            ["Ir", "before", "after", "function"],
            ["-3,323", "-33.1%", "10,035", "6,712", "PROGRAM", "TOTALS"],
            ["-4,500", "-50.0%", "9,000", "4,500", "shrinks", "(a.c)"],
            ["+1,200", "+120.0%", "1,000", "2,200", "grows", "(a.c)"],
            ["-30", "-100.0%", "30", "0", "vanished", "leaves", "(b.c)"],
            ["+7", "0", "7", "new", "arrives", "(c.c)"],
        ])

    def test_a_name_loses_its_place_and_parameters_and_then_the_percentages_go(self):
        name = "unsigned long parse(char const*, int)"
        profiles = [cache_profile(("a.c", name, count)) for count in (10, 30)]
        for width, row in [(80, f"+20 +200.0% 10 30 {name} (a.c)"),
                           (68, f"+20 +200.0% 10 30 {name}"),
                           (53, "+20 +200.0% 10 30 parse(...)"),
                           (52, "+20 10 30 parse(...)")]:
            self.assertEqual(words_of(self.diff(*profiles, f"--width={width}"))[-1], row.split())

    def test_equal_profiles(self):
        self.assertIn("No function changed", self.diff(CALLS, CALLS))

    def test_a_change_of_all_64_bits(self):
        large, none = cache_profile(("a.c", "f", 2**64 - 1)), cache_profile(("a.c", "f", 0))
        self.assertEqual(self.diff_rows(large, none)[0]["Ir:change"], 1 - 2**64)

    def test_threshold_and_function(self):
        output = self.diff(BEFORE, AFTER, "--threshold=10")
        self.assertIn("grows", output)
        self.assertIn("2 more changes below the threshold", output)
        for option in "--function=*ves", "--filter=(lea|arri)v":
            rows = self.diff_rows(BEFORE, AFTER, option)
            self.assertEqual([row["function"] for row in rows], ["leaves", "arrives"])

    def test_sort(self):
        after = CACHE.replace("4 400 10 1 ", "4 401 10 9 ").replace("20 99500", "20 99499").replace(
            "10 1400000", "10 1400090").replace("2000000 91010 10000", "2000090 91010 10008")
        for options, first in ([], "compute"), (["--sort=D1mr"], "main"):
            self.assertEqual(self.diff_rows(CACHE, after, *options)[0]["function"], first)
        self.assertEqual(
            [(row["file"], row["line"], row["Ir:change"])
             for row in self.diff_rows(CACHE, after, "--by=line")],
            [("/src/demo.c", 10, 90), ("/src/demo.c", 4, 1), ("/src/demo.c", 20, -1)])
        self.assertIn("demo.c:10", self.diff(CACHE, after, "--by=line"))

    def test_files_objects_and_edges(self):
        self.assertEqual([(row["file"], row["Ir:change"], row["status"])
                          for row in self.diff_rows(BEFORE, AFTER, "--by=file")],
                         [("a.c", -3300, None), ("b.c", -30, "vanished"), ("c.c", 7, "new")])
        (row,) = self.diff_rows(CALLS, CALLS * 2, "--by=object")
        self.assertEqual((row["object"], row["self:Ir:change"]), ("/src/demo", 570))
        self.assertIn(["+300", "+100.0%", "+3", "+100.0%", "load", "->", "io"],
                      words_of(self.diff(CALLS, CALLS * 2, "--by=edge")))

    def test_inlined_code_counts_for_its_own_file(self):
        moved = CACHE.replace("/src/", "/elsewhere/") * 2
        self.assertEqual(
            [(row["file"], row["Ir:change"]) for row in self.diff_rows(CACHE, moved, "--by=file")],
            [("/elsewhere/demo.c", 1500000), ("/elsewhere/vector.h", 500000)])

    def test_samples_count_no_calls(self):
        self.assertEqual(self.diff_rows("main;f 2\nmain 1\n", "main;f 5\nmain 1\n")[1], {
            "self:samples:change": 0, "self:samples:before": 1, "self:samples:after": 1,
            "inclusive:samples:change": 3, "inclusive:samples:before": 3,
            "inclusive:samples:after": 6,
            "status": None, "function": "main", "file": None, "object": None})

    def test_names_stay_text_in_every_format(self):
        before, after = (cache_profile(("a.c", '=cmd|"x",\x1b[2J\udcff<b>', n)) for n in (9, 4))
        shown = r'=cmd|"x",\x1b[2J\xff<b>'
        self.assertIn(shown, self.diff(before, after))
        self.assertEqual(self.diff_rows(before, after)[0]["function"], shown)
        (row,) = csv.DictReader(self.diff(before, after, "--format=csv").splitlines())
        self.assertEqual((row["Ir:change"], row["function"]), ("-5", f"'{shown}"))
        self.assertNotRegex(self.diff(before, after, "--format=markdown"), r"cmd\||[^\\]<b>|\x1b")

    def test_the_json_document(self):
        document = json.loads(self.diff(BEFORE, AFTER, "--format=json"))
        self.assertEqual((document["format"], document["version"]), ("grindkit diff", 1))
        self.assertEqual(document["totals"],
                         {"Ir:change": -3323, "Ir:before": 10035, "Ir:after": 6712})

    def test_colour(self):
        self.assertRegex(self.diff(BEFORE, AFTER, "--color=always"), r"\x1b\[31m\+1,200")


class LiningUp(CompareTest):
    def changes(self, before, after, *options):
        rows = self.diff_rows(cache_profile(*before), cache_profile(*after), *options)
        return [(row["function"], row["file"], row["Ir:change"], row["status"]) for row in rows]

    def test_namesakes_in_two_checkouts(self):
        before = [("/old/util.c", "f", 10), ("/old/net/util.c", "f", 200), ("/old/x/a.c", "f", 5)]
        after = [("/a/new/net/../util.c", "f", 13), ("/a/new/net/util.c", "f", 100),
                 ("/a/new/x/b.c", "f", 1)]
        self.assertEqual(self.changes(before, after), [
            ("f", "/a/new/net/util.c", -100, None), ("f", "/old/x/a.c", -5, "vanished"),
            ("f", "/a/new/util.c", 3, None), ("f", "/a/new/x/b.c", 1, "new")])

    def test_a_function_that_moved(self):
        self.assertEqual(self.changes([("a.c", "f", 1)], [("b.c", "f", 3)]),
                         [("f", "b.c", 2, None)])

    def test_what_a_compiler_decides(self):
        for old, new, shown in [
            ("f", "f.isra.0", "f"), ("f.constprop.0.isra.1", "f.part.3", "f"), ("f.cold", "f", "f"),
            ("f.llvm.123456", "f.lto_priv.0", "f"), ("f.12", "f.34", "f"), ("f@@V1", "f@V2", "f"),
            ("_Z1fi.constprop.0", "f(int) [clone .cold]", "f(int)"),
            ("a::f::h0123456789abcdef", "_ZN1a1f17hfedcba9876543210E.llvm.77", "a::f"),
            ("a[3f5e9c0b1d2a4e68]::f", "_RNvCs15kBYyAo9fc_1a1f", "a::f"),
            ("demo+0x1130", "demo+0x1140", "???"),
        ]:
            with self.subTest(new):
                self.assertEqual(self.changes([("a.c", old, 1)], [("a.c", new, 3)]),
                                 [(shown, "a.c", 2, None)])

    def test_what_a_programmer_decides(self):
        for old, new in [("f(int)", "f(long)"), ("f<int>()", "f<long>()"), ("f._omp_fn.0", "f"),
                         ("cache.coldStart", "cache.coldStop"), ("f._omp_fn.0", "f._omp_fn.1")]:
            with self.subTest(new):
                self.assertEqual(self.changes([("a.c", old, 1)], [("a.c", new, 3)]),
                                 [(new, "a.c", 3, "new"), (old, "a.c", -1, "vanished")])

    def test_name_styles(self):
        before, after = [("a.c", "_Z1fIiEvv", 1)], [("a.c", "_Z1fIiEvv.isra.0", 3)]
        for style, name in dict(short="void f<...>()", full="void f<int>()",
                                raw="_Z1fIiEvv.isra.0").items():
            self.assertEqual(self.changes(before, after, f"--names={style}"),
                             [(name, "a.c", 2, None)])

    def test_a_function_split_in_two_has_not_changed(self):
        self.assertEqual(self.diff_rows(
            call_graph({"main": 1, "f": 30}, {("main", "f"): (2, 30)}),
            call_graph({"main": 1, "f": 10, "f.part.0": 20},
                       {("main", "f"): (2, 30), ("f", "f.part.0"): (2, 20)})), [])

    def test_clones_on_one_path_count_once(self):
        def nested(inner):
            return path_profile([(0, "f", 1, 1), (1, "g", 1, 2), (2, inner, 1, 4)])
        self.assertEqual(self.diff_rows(nested("f"), nested("f.constprop.0")), [])

    def test_a_renamed_program_and_a_newer_library(self):
        def built(program, library):
            return path_profile([(0, "main", 0, 1), (1, "f", 1, 2)],
                                {"main": (program, "a.c"), "f": (library, "b.c")})
        self.assertEqual(self.diff_rows(built("/old", "/lib/libz.so.1.2"),
                                        built("/new", "/opt/libz.so.1.3"), "--by=object"), [])


class Refusals(CompareTest):
    def test_other_caches_need_force(self):
        other = CACHE.replace("32768 B", "65536 B")
        self.assert_files_refused("diff", [CACHE, other],
                                  saying="D1 is 32768 B.* in a, but 65536 B.* in b .*--force")
        self.assertIn("The cache geometries differ", self.diff(CACHE, other, "--force"))

    def test_the_wording_of_a_cache_does_not_matter(self):
        self.assertEqual(self.diff_rows(
            CACHE.replace("8-way", "1-way"),
            CACHE.replace("cache: ", "cache:      ").replace("8-way associative", "direct-mapped"),
        ), [])

    def test_only_shared_events_are_compared(self):
        self.assertIn("Only these events are in both: Ir\n", self.diff(CACHE, CALLS))
        self.assert_files_refused("diff", [CALLS, "a 1\n"], saying="no event in common")

    def test_bad_usage_and_input(self):
        for profiles, options, message in [
            ([CACHE], [], "two profiles"), ([], ["-", "-"], "only one .* standard input"),
            ([CACHE, CACHE[:-40]], [], "b:\\d+: .*cut short"),
            ([CACHE, CACHE], ["--by=edge"], "a: --by=edge needs"),
            ([CACHE, CACHE], ["--threshold=x"], "--threshold must be"),
            ([CALLS, CALLS], ["--show=per-call"], "no column 'per-call'"),
        ]:
            with self.subTest(message):
                self.assert_files_refused("diff", profiles, *options, saying=message)
