"""Calls and inclusive costs from callcount's profiles."""

import random

from annotating import CALLS, TOTALS, AnnotateTest, path_profile, random_paths, row_list


def expected_rows(paths):
    """Straight from the definition: a path counts once for each function in it."""
    rows = {name: [0, 0, 0] for _, name, _, _ in paths}
    stacks = [set()]
    for parent, name, calls, cost in paths:
        stacks.append(stacks[parent] | {name})
        rows[name][0] += calls
        rows[name][1] += cost
        for function in stacks[-1]:
            rows[function][2] += cost
    total = sum(path[3] for path in paths)
    return {TOTALS: [sum(path[2] for path in paths), total, total], **rows}


class CallPaths(AnnotateTest):
    def test_functions(self):
        self.assertEqual(list(self.rows(CALLS).items()), [
            (TOTALS, [8, 570, 570]),
            ("io (demo.c)", [5, 500, 500]),
            ("save (demo.c)", [2, 40, 240]),
            ("load (demo.c)", [1, 20, 320]),
            ("main (demo.c)", [0, 10, 570]),
        ])

    def test_edges(self):
        self.assertEqual(list(self.rows(CALLS, "--by=edge").items())[1:], [
            ("main -> load", [1, 320]),
            ("load -> io", [3, 300]),
            ("main -> save", [2, 240]),
            ("save -> io", [2, 200]),
        ])
        self.assert_refused(CALLS, "--by=edge", "--show=self", saying="from: calls inclusive:Ir")

    def test_recursion_counts_once(self):
        rows = self.rows(path_profile([(0, "main", 0, 1), (1, "even", 1, 10), (2, "odd", 1, 100),
                                       (3, "even", 7, 1000), (1, "odd", 1, 10000)]))
        self.assertEqual(rows["even"], [8, 1010, 1110])
        self.assertEqual(rows["odd"], [2, 10100, 11100])

    def test_random_forests(self):
        generator = random.Random(1)
        for _ in range(20):
            paths = random_paths(generator)
            self.assertEqual(self.rows(path_profile(paths)), expected_rows(paths))

    def test_a_very_deep_path(self):
        paths = [(number, "ab"[number % 2], 1, 1) for number in range(200_000)]
        self.assertEqual(self.rows(path_profile(paths))["b"], [100_000, 100_000, 199_999])

    def test_unknown_attributes_are_skipped(self):
        later = CALLS.replace(" fn=(4)", " some-day=x more=1 fn=(4)")
        self.assertEqual(self.rows(later), self.rows(CALLS))

    def test_namesakes_line_up_across_processes(self):
        paths = [(0, "f", 1, 10), (0, "f'2", 2, 200)]
        first = path_profile(paths, {"f": ("x", "a.c"), "f'2": ("x", "b.c")})
        second = path_profile(paths[:1], {"f": ("x", "b.c")})
        rows = self.rows(first + second, "--show=calls")
        self.assertEqual(rows, {TOTALS: [4], "f (a.c)": [1], "f (b.c)": [3]})

    def test_namesakes_of_one_file_stay_apart(self):
        paths = [(0, "f", 1, 1), (0, "f'2", 2, 1)]
        for order in paths, paths[::-1]:
            self.assertEqual(sorted(self.rows(path_profile(order), "--show=calls").values()),
                             [[1], [2], [3]])
        in_two_objects = path_profile(paths, {"f": ("/lib/x.so", "/src/a.h"),
                                              "f'2": ("/lib/y.so", "/src/a.h")})
        self.assertEqual(self.rows(in_two_objects, "--show=calls"),
                         {TOTALS: [3], "f (a.h in x.so)": [1], "f (a.h in y.so)": [2]})


class CostPerCall(AnnotateTest):
    def per_call(self, paths, *options):
        output = self.annotate(path_profile(paths), "--threshold=0", *options).stdout
        return [(label, figures[-1]) for label, figures in row_list(output)]

    def test_it_is_the_inclusive_cost_over_the_calls(self):
        paths = [(0, "main", 0, 9), (1, "often", 3000, 1000), (2, "leaf", 3, 1000),
                 (1, "once", 1, 1234)]
        self.assertEqual(self.per_call(paths, "--sort=per-call"), [
            (TOTALS, "-"), ("once", "1,234.0"), ("leaf", "333.3"), ("often", "0.7"), ("main", "-"),
        ])

    def test_the_order_is_exact_where_the_text_is_not(self):
        paths = [(0, "a", 2**60 + 1, 2**62), (0, "b", 2**60, 2**62), (0, "c", 1, 2**63 - 1)]
        self.assertEqual(self.per_call(paths, "--show=per-call:Ir")[1:],
                         [("c", f"{2**63 - 1:,}.0"), ("b", "4.0"), ("a", "4.0")])

    def test_each_column_sorts(self):
        for column, first in ("calls", "io"), ("self", "io"), ("inclusive", "main"), \
                             ("per-call", "load"):
            self.assertEqual(list(self.rows(CALLS, f"--sort={column}"))[1], f"{first} (demo.c)")


class FoldedPaths(AnnotateTest):
    PROFILE = path_profile([(0, "main", 0, 1), (1, "a", 1, 10), (1, "b", 1, 100, "folded=1")]) \
        .replace("totals:", "#inclusive 110 fn=a\n#inclusive 100 fn=b\ntotals:")

    def test_stated_inclusive_costs_replace_those_of_their_own_part(self):
        self.assertEqual(self.rows(self.PROFILE)["a"], [1, 10, 110])
        whole = path_profile([(0, "main", 0, 1), (1, "a", 1, 5000)])
        for profile in self.PROFILE + whole, whole + self.PROFILE:
            self.assertEqual(self.rows(profile)["a"], [2, 5010, 5110])

    def test_no_view_claims_a_call_that_may_not_have_happened(self):
        self.assertEqual(self.folded(self.PROFILE),
                         {"main": 1, "main;a": 10, "main;(folded);b": 100})
        self.assertEqual(self.tree(self.PROFILE, "--tree=top-down")["main;(folded)"], [0, 0, 100])
        self.assertEqual(list(self.tree(self.PROFILE, "--tree=bottom-up", "--function=b")),
                         ["b", "b;(folded)", "b;(folded);main"])

    def test_views_whose_inclusive_costs_may_be_wrong_say_so(self):
        profile = self.PROFILE.replace("1 fn=main", "1 thread=1 fn=main")
        for view in "--tree=top-down", "--tree=bottom-up", "--by=thread", "--thread=1":
            self.assertIn("can be too low", self.annotate(profile, view).stdout)
        self.assertNotIn("too low", self.annotate(profile).stdout)
        self.assertNotIn("too low", self.annotate(CALLS, "--tree=top-down").stdout)

    def test_impossible_inclusive_costs(self):
        self.assert_refused(self.PROFILE.replace("110 fn", "112 fn"), saying="20: .*more than")
        self.assert_refused(self.PROFILE.replace("100 fn=b\nt", "1 fn=a\nt"), saying="21: a second")


class Threads(AnnotateTest):
    PROFILE = path_profile([
        (0, "main", 0, 1, "thread=1"), (0, "worker", 0, 20, "thread=2"), (1, "io", 3, 300),
        (2, "io", 4, 4000), (4, "worker", 5, 50000), (0, "worker", 0, 600, "thread=10"),
    ])

    def test_each_thread_with_its_functions(self):
        self.assertEqual(list(self.tree(self.PROFILE, "--by=thread").items()), [
            ("thread 2", [9, 54020, 54020]),
            ("thread 2;worker", [5, 50020, 54020]),
            ("thread 2;io", [4, 4000, 54000]),
            ("thread 10", [0, 600, 600]),
            ("thread 10;worker", [0, 600, 600]),
            ("thread 1", [3, 301, 301]),
            ("thread 1;io", [3, 300, 300]),
            ("thread 1;main", [0, 1, 301]),
        ])

    def test_one_thread(self):
        self.assertEqual(self.rows(self.PROFILE, "--thread=2"), {
            TOTALS: [9, 54020, 54020], "worker": [5, 50020, 54020], "io": [4, 4000, 54000],
        })
        self.assertIn("Only thread 2\n", self.annotate(self.PROFILE, "--thread=2").stdout)
        self.assertEqual(self.folded(self.PROFILE, "--thread=1"), {"main": 1, "main;io": 300})

    def test_threads_are_added_up_unless_asked(self):
        self.assertEqual(self.tree(self.PROFILE, "--tree=top-down")["worker"], [0, 620, 54620])

    def test_what_the_profile_cannot_tell(self):
        self.assert_refused(self.PROFILE, "--thread=3", saying="profile: there is no thread 3")
        for view in "--by=line", "--by=edge", "--callers=io":
            self.assert_refused(self.PROFILE, "--thread=1", view, saying="all its threads")
        for option in "--thread=1", "--by=thread":
            self.assert_refused(CALLS, option, saying="needs .* --separate-threads=yes")
