"""Source lines, call sites and trees, and how a function is picked by its name."""

import random
from collections import Counter

from annotating import (CACHE, CALLS, CALLS_HEADER, TOTALS, AnnotateTest, cache_profile,
                        path_profile, random_paths, row_list, rows_of, tree_of)

# f calls g from two lines and from inlined code, and the first of those at two addresses.
SITES = f"""{CALLS_HEADER}positions: instr line
events: Ir
fl=/a/x.c
fn=f
0x10 5 1
cfn=g
calls=1 0x90 40
+4 +2 10
cfn=g
calls=2 0x90 40
+4 * 20
+4 * 2
cfn=g
calls=4 0x90 40
+4 -1 40
fi=/b/x.c
cfi=/a/x.c
cfn=g
calls=8 0x90 40
+4 7 80
* * 4
fl=/a/x.c
fn=g
0x90 40 100
+1 * 50
#path 1 0 0 7 fn=f
#path 2 1 15 150 fn=g
totals: 157
"""


class Lines(AnnotateTest):
    def test_inlined_lines_keep_their_file(self):
        self.assertEqual(list(self.rows(CACHE, "--by=line", "--show=Ir").items())[1:], [
            ("demo.c:10 in compute", [1400000]),
            ("vector.h:3 in compute", [500000]),
            ("demo.c:20 in walk", [99500]),
            ("demo.c:4 in main", [400]),
            ("demo.c:5 in main", [100]),
        ])

    def test_one_function_shows_all_its_lines(self):
        for function, lines in ("main", [4, 5]), ("compute", [10, 3]):
            rows = rows_of(self.annotate(CACHE, "--by=line", f"--function={function}").stdout)
            self.assertEqual([label.split(":")[1] for label in list(rows)[1:]],
                             [f"{line} in {function}" for line in lines])

    def test_relative_positions_and_files_of_one_base_name(self):
        self.assertEqual(self.rows(SITES, "--by=line"), {
            TOTALS: [157, 157], "/a/x.c:40 in g": [150, 150], "/b/x.c:7 in f": [4, 84],
            "/a/x.c:7 in f": [2, 32], "/a/x.c:5 in f": [1, 1], "/a/x.c:6 in f": [0, 40],
        })

    def test_addresses_are_not_taken_for_lines(self):
        rows = self.rows("positions: instr\nevents: Ir\nfl=a.c\nfn=f\n0x10 1\n+1 2\ntotals: 3\n",
                         "--by=line")
        self.assertEqual(rows, {TOTALS: [3], "a.c in f": [3]})


class CallSites(AnnotateTest):
    def test_callers(self):
        self.assertEqual(self.annotate(CALLS, "--callers=io").stdout, """\
Command: ./demo

calls     inclusive:Ir  per-call:Ir  callers
8 100.0%    570 100.0%            -  PROGRAM TOTALS

5  62.5%    500  87.7%        100.0  io (demo.c)
3  37.5%    300  52.6%        100.0    <- load at demo.c:9
2  25.0%    200  35.1%        100.0    <- save at demo.c:15
""")

    def test_callees_have_a_row_for_each_line(self):
        self.assertEqual(list(self.rows(SITES, "--callees=f").items())[1:], [
            ("f (x.c)", [0, 157]),
            ("  -> g at /b/x.c:7", [8, 80]),
            ("  -> g at /a/x.c:6", [4, 40]),
            ("  -> g at /a/x.c:7", [3, 30]),
        ])

    def test_an_edge_is_the_sum_of_its_sites(self):
        self.assertEqual(self.rows(SITES, "--by=edge")["f -> g"], [15, 150])
        too_large = SITES.replace("7 80", f"7 {2**64 - 1}")
        self.assert_refused(too_large, "--by=edge", saying="profile: .*more than 64 bits")

    def test_the_edges_of_one_function(self):
        self.assertEqual(list(self.rows(CALLS, "--by=edge", "--function=load"))[1:],
                         ["main -> load", "load -> io"])


class Names(AnnotateTest):
    PROFILE = cache_profile(
        *(("???", name, 1) for name in ("f.isra.0", "fg", "v::at(int)", "v::at(long) const",
                                        "operator*(A, A)", "operator+(A, A)", "v::operator[](int)",
                                        "memcpy@@V1")),
        ("a.c", "f", 1), ("b.c", "f", 1),
    )

    def test_what_a_name_picks(self):
        for name, labels in {
            "f": ["f (a.c)", "f (b.c)", "f.isra.0"],
            "f (b.c)": ["f (b.c)"],
            "v::at": ["v::at(int)", "v::at(long) const"],
            "v::at(long)": ["v::at(long) const"],
            "operator*": ["operator*(A, A)"],
            "v::operator[]": ["v::operator[](int)"],
            "memcpy": ["memcpy@@V1"],
            "*(int)": ["v::at(int)", "v::operator[](int)"],
            "f?": ["fg"],
        }.items():
            with self.subTest(name):
                self.assertEqual(list(self.rows(self.PROFILE, f"--function={name}"))[1:], labels)

    def test_an_unknown_name(self):
        self.assert_refused(CALLS, "--callers=LOA", saying="--callers: .*'LOA'.* mean 'load'")
        self.assert_refused(CALLS, "--callees=x", saying="profile: --callees: .*no function 'x'")


class Trees(AnnotateTest):
    def test_top_down(self):
        output = self.annotate(CALLS, "--tree=top-down").stdout
        self.assertEqual(row_list(output)[1:], [
            ("main (demo.c)", [0, 10, 570, "-"]),
            ("  load (demo.c)", [1, 20, 320, "320.0"]),
            ("    io (demo.c)", [3, 300, 300, "100.0"]),
            ("  save (demo.c)", [2, 40, 240, "120.0"]),
            ("    io (demo.c)", [2, 200, 200, "100.0"]),
        ])

    def test_bottom_up(self):
        self.assertEqual(list(self.rows(CALLS, "--tree=bottom-up", "--function=io", "--depth=2")
                              .items())[1:], [
            ("io (demo.c)", [5, 500, 500]),
            ("  <- load", [3, 300, 300]),
            ("  <- save", [2, 200, 200]),
        ])

    def test_top_down_from_a_function_joins_its_paths(self):
        paths = [(0, "main", 0, 1), (1, "a", 1, 10), (2, "f", 1, 100), (3, "a", 2, 1000),
                 (1, "f", 4, 10000), (5, "a", 8, 100000)]
        self.assertEqual(self.tree(path_profile(paths), "--tree=top-down", "--function=f"),
                         {"f": [5, 10100, 111100], "f;a": [10, 101000, 101000]})

    def test_deep_recursion_stays_small(self):
        profile = path_profile([(number, "abc"[number % 3], 1, 1) for number in range(90_000)])
        self.assertEqual(self.folded(profile), {
            "a": 1, "a;b": 1, "a;b;c": 30000, "a;b;c;a": 29999, "a;b;c;a;b": 29999,
        })
        self.assertEqual(len(self.tree(profile, "--tree=top-down")), 5)
        self.assertEqual(self.tree(profile, "--tree=bottom-up")["b"], [30000, 30000, 89999])

    def test_a_small_row_stays_if_a_row_below_it_matters(self):
        paths = [(0, "main", 0, 9000), (1, "thin", 1, 0), (2, "often", 9000, 1), (1, "small", 1, 1),
                 (4, "smaller", 1, 1)]
        output = self.annotate(path_profile(paths), "--tree=top-down").stdout
        self.assertEqual(list(tree_of(output)), ["main", "main;thin", "main;thin;often"])
        self.assertIn("\n1 row below 0.1% not shown", output)

    def test_the_threshold_follows_the_size_of_one_function(self):
        paths = [(0, "main", 10**9, 10**9), (1, "f", 1, 9000), (2, "g", 1, 1000), (2, "h", 1, 1)]
        output = self.annotate(path_profile(paths), "--tree=top-down", "--function=f").stdout
        self.assertEqual(list(tree_of(output)), ["f", "f;g"])

    def test_levels_that_are_left_out_are_mentioned(self):
        profile = path_profile([(number, f"f{number}", 1, 1) for number in range(6)])
        output = self.annotate(profile, "--tree=bottom-up", "--function=f5").stdout
        self.assertEqual(list(tree_of(output))[-1], "f5;f4;f3;f2")
        self.assertIn("Levels beyond 4 not shown", output)
        self.assertNotIn("Levels", self.annotate(profile, "--tree=top-down", "--depth=6").stdout)

    def test_random_forests_agree_with_the_function_table(self):
        generator = random.Random(2)
        for _ in range(20):
            profile = path_profile(random_paths(generator))
            functions = self.rows(profile)
            del functions[TOTALS]
            top_down = self.tree(profile, "--tree=top-down")
            self.check_top_down(top_down, functions)

            bottom_up = self.tree(profile, "--tree=bottom-up")
            self.assertEqual({name: bottom_up[name] for name in functions}, functions)
            for chain, (calls, cost, _) in bottom_up.items():
                ending = [counts for path, counts in top_down.items()
                          if path[::-1].startswith(chain)]
                self.assertEqual([calls, cost], [sum(column) for column in zip(*ending)][:2])

    def check_top_down(self, tree, functions):
        calls, costs, inclusive = Counter(), Counter(), Counter()
        for path, (path_calls, cost, below) in tree.items():
            calls[path[-1]] += path_calls
            costs[path[-1]] += cost
            inclusive.update(dict.fromkeys(path.split(";"), cost))
            self.assertEqual(below, sum(tree[other][1] for other in tree if other.startswith(path)))
        self.assertEqual({name: [calls[name], costs[name], inclusive[name]] for name in calls},
                         functions)
