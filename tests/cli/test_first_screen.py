"""What a default table shows first, and what it leaves out."""

from annotating import (TOTALS, AnnotateTest, cache_profile, path_profile, row_list, rows_of,
                        tree_of)

LOADER, LIBC = "/lib/ld-linux-x86-64.so.2", "/lib/libc.so.6"
MALLOC = (LIBC, "./malloc/./malloc/malloc.c")
RUN = path_profile([
    (0, "entry", 0, 1), (1, "_dl_start", 1, 20), (2, "_dl_lookup_symbol_x", 900, 300),
    (1, "main", 1, 4000), (4, "malloc", 50, 100), (5, "_int_malloc", 40, 600), (6, "sbrk", 1, 7),
    (4, "realloc", 5, 10), (8, "_int_malloc", 5, 50), (8, "malloc", 1, 2),
    (4, "_dl_fixup", 2, 30), (4, "__tls_get_addr", 9, 90), (4, "my_malloc", 3, 8),
], {"entry": (LOADER, "???"), "_dl_start": (LOADER, "???"), "_dl_lookup_symbol_x": (LOADER, "???"),
    "_dl_fixup": (LOADER, "???"), "__tls_get_addr": (LOADER, "???"), "malloc": MALLOC,
    "_int_malloc": MALLOC, "realloc": MALLOC, "sbrk": (LIBC, "sbrk.c"),
    "my_malloc": ("/app", "/src/malloc/malloc.c")})


class Groups(AnnotateTest):
    def test_the_loader_and_malloc_have_one_row_each_by_self_cost(self):
        self.assertEqual(list(self.rows(RUN).items())[1:], [
            ("main", [1, 4000, 4897]),
            ("malloc (malloc.c)", [51, 702, 709]),
            ("(dynamic loader)", [351, 351]),
            ("__tls_get_addr (ld-linux-x86-64.so.2)", [9, 90, 90]),
            ("realloc (malloc.c)", [5, 60, 62]),
            ("my_malloc (malloc.c)", [3, 8, 8]),
            ("sbrk (sbrk.c)", [1, 7, 7])])

    def test_trees_and_lines_follow(self):
        tree = self.tree(RUN, "--tree=top-down", "--show=self")
        self.assertEqual((tree["(dynamic loader)"], tree["main;malloc (malloc.c)"],
                          tree["main;malloc (malloc.c);sbrk (sbrk.c)"]), ([321], [700], [7]))
        lines = self.rows(RUN, "--by=line", "--show=self")
        self.assertEqual(lines["(dynamic loader)"], [351])
        self.assertEqual(lines[f"{MALLOC[1]} in malloc"], [702])
        self.assertEqual(sum(counts[0] for counts in lines.values()), 2 * lines[TOTALS][0])

    def test_without_paths_they_go_by_glibcs_files(self):
        profile = cache_profile(("./malloc/./malloc/malloc.c", "_int_free", 30),
                                ("./malloc/./malloc/malloc.c", "malloc", 20),
                                ("./elf/../sysdeps/x86/dl-cacheinfo.h", "intel_check_word", 7),
                                ("./elf/./elf/rtld.c", "dl_main", 2), ("./elf/parse.c", "parse", 1))
        self.assertEqual(self.rows(profile), {TOTALS: [60], "(malloc and free)": [50],
                                              "(dynamic loader)": [9], "parse (parse.c)": [1]})

    def test_samples_beside_cachesim_have_the_same_groups(self):
        (self.folder / "samples").write_text(
            "app 1 1.000000: 3 cycles:\n\t1 _int_malloc+0x1 (/lib/libc.so.6)\n\n"
            "app 1 2.000000: 1 cycles:\n\t2 main+0x1 (/app)\n")
        profile = cache_profile((MALLOC[1], "_int_free", 30), ("/src/a.c", "main", 10))
        self.assertRegex(self.annotate(profile, "--perf=samples").stdout,
                         r"\n +75.0% +30 +75.0%  \(malloc and free\)\n +25.0% +10 .* main")

    def test_the_members_can_be_seen(self):
        for option in ("--all-frames", "--function=_int_malloc"):
            self.assertEqual(self.rows(RUN, option)["_int_malloc (malloc.c)"], [45, 650, 657])

    def test_scripts_get_every_function_by_its_calls(self):
        self.assertEqual(list(self.column(RUN, "calls").items())[:3],
                         [("_dl_lookup_symbol_x", 900), ("malloc", 51), ("_int_malloc", 45)])


class Length(AnnotateTest):
    MANY = path_profile([(0, "main", 0, 1), *((1, f"f{n}", 200 - n, 1000 + n) for n in range(100))],
                        {"main": ("/app", "/src/main.c")})

    def test_a_default_table_fits_a_screen_and_keeps_the_users_outer_function(self):
        output = self.annotate(self.MANY).stdout
        labels = list(rows_of(output))[1:]
        self.assertLessEqual(len(output.splitlines()), 30)
        self.assertEqual(labels, [*(f"f{99 - n}" for n in range(len(labels) - 1)), "main (main.c)"])
        self.assertIn(f"\n{101 - len(labels)} smaller rows not shown", output)

    def test_functions_that_only_pass_calls_on_get_few_rows(self):
        places = {f"outer{n}": ("/app", "/src/a.c") for n in range(40)}
        profile = path_profile([*((n, f"outer{n}", 1, 1) for n in range(40)),
                                *((40, f"f{n}", 1, 1000) for n in range(40))], places)
        kinds = [label[0] for label in rows_of(self.annotate(profile, "--rows=20").stdout)]
        self.assertEqual(kinds[1:], ["f"] * 16 + ["o"] * 4)

    def test_a_default_tree_fits_a_screen_and_keeps_the_way_to_its_costliest_rows(self):
        profile = path_profile([(0, "main", 0, 1), (1, "outer", 1, 0), (2, "hot", 1, 5000),
                                *((1, f"f{n}", 1, 1000 + n) for n in range(100))])
        starts = {"top-down": ["main", "  outer", "    hot", "  f99", "  f98"],
                  "bottom-up": ["hot", "  <- outer", "    <- main", "f99", "  <- main"]}
        for view, first in starts.items():
            output = self.annotate(profile, f"--tree={view}").stdout
            self.assertLessEqual(len(output.splitlines()), 30)
            self.assertEqual([label for label, _ in row_list(output)[1:6]], first)
            self.assertIn("smaller rows not shown; --rows=N", output)
        by_self = self.annotate(profile, "--tree=top-down", "--sort=self", "--rows=3").stdout
        self.assertEqual(list(tree_of(by_self)), ["main", "main;outer", "main;outer;hot"])
        for option in ("--rows=all", "--depth=all"):
            output = self.annotate(profile, "--tree=top-down", option).stdout
            self.assertEqual(len(tree_of(output)), 103)

    def test_options_set_the_length(self):
        for option, count in (("--rows=3", 3), ("--rows=all", 101), ("--threshold=0.1", 101),
                              ("--filter=f", 100)):
            self.assertEqual(len(row_list(self.annotate(self.MANY, option).stdout)), 1 + count)

    def test_a_row_that_leads_in_a_later_column_stays(self):
        body = "".join(f"fn=f{n}\n1 {1000 + n} 0\n" for n in range(100))
        profile = ("desc: Format: grindkit cachesim 1\ncmd: x\nevents: Ir D1mr\n"
                   f"{body}fn=misser\n1 50 9\nsummary: 105000 9\n")
        self.assertEqual(list(rows_of(self.annotate(profile).stdout))[-1], "misser")

    def test_diff_fits_a_screen_too(self):
        (self.folder / "other").write_text(path_profile([(0, "main", 0, 1)]))
        output = self.run_on(self.MANY, "diff", "other").stdout
        self.assertLessEqual(len(output.splitlines()), 30)
        self.assertRegex(output, r"\n\d+ smaller changes not shown; --rows=all")
        output = self.run_on(self.MANY, "diff", "other", "--rows=all").stdout
        self.assertEqual(output.count("vanished"), 100)
