"""Calls and inclusive costs from callcount's profiles."""

import random

from annotating import CALLS, TOTALS, AnnotateTest

HEADER = "# callgrind format\ndesc: Format: grindkit callcount 1\npositions: line\nevents: Ir\n"


def path_profile(paths, places=None):
    """PATHS are (parent, function, calls, cost); PLACES gives some functions' object and file."""
    lines = []
    for _, name, _, cost in paths:
        binary, file = (places or {}).get(name, ("???", "???"))
        lines.append(f"ob={binary}\nfl={file}\nfn={name}\n1 {cost}\n")
    for number, (parent, name, calls, cost) in enumerate(paths, 1):
        lines.append(f"#path {number} {parent} {calls} {cost} fn={name}\n")
    return f"{HEADER}{''.join(lines)}totals: {sum(path[3] for path in paths)}\n"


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
            ("load -> io", [3, 300]),
            ("main -> save", [2, 240]),
            ("save -> io", [2, 200]),
            ("main -> load", [1, 320]),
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
            paths = [(generator.randint(max(0, number - 9), number), generator.choice("abcdefgh"),
                      generator.randrange(9), generator.randrange(999)) for number in range(60)]
            self.assertEqual(self.rows(path_profile(paths)), expected_rows(paths))

    def test_a_very_deep_path(self):
        paths = [(number, "ab"[number % 2], 1, 1) for number in range(200_000)]
        self.assertEqual(self.rows(path_profile(paths))["b"], [100_000, 100_000, 199_999])

    def test_unknown_attributes_are_skipped(self):
        later = CALLS.replace(" fn=(4)", " thread=2 some-day=x fn=(4)")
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
        in_two_objects = path_profile(paths, {"f": ("x.so", "a.h"), "f'2": ("y.so", "a.h")})
        self.assertEqual(self.rows(in_two_objects, "--show=calls"),
                         {TOTALS: [3], "f (a.h in x.so)": [1], "f (a.h in y.so)": [2]})
