"""The table that annotate prints, and its options."""

import gzip

from annotating import CACHE, CALLS, TOTALS, AnnotateTest, cache_profile, rows_of
from harness import GRINDKIT

COMPUTE, WALK, MAIN = "compute (demo.c)", "walk (demo.c)", "main (demo.c)"


class Table(AnnotateTest):
    def test_default_output(self):
        self.assertEqual(self.annotate(CACHE).stdout, """\
Command: ./demo --fast
D1 cache: 32768 B, 64 B, 8-way associative

       Ir           D1mr          DLmr         function
2,000,000 100.0%  10,000 100.0%  1,000 100.0%  PROGRAM TOTALS

1,900,000  95.0%       9   0.1%      1   0.1%  compute (demo.c)
   99,500   5.0%   9,990  99.9%    999  99.9%  walk (demo.c)

1 row below 0.1% not shown; --threshold=0 shows all
""")

    def test_default_columns_fit_with_counts_in_the_trillions(self):
        counts = " ".join(["999999999999"] * 13)
        output = self.annotate(
            "events: Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw Bc Bcm Bi Bim\n"
            f"fl=/a/long/way/down/matrix.c\nfn=multiply_rows\n1 {counts}\nsummary: {counts}\n"
        ).stdout
        self.assertRegex(output, r"Ir +D1mr")
        self.assertLessEqual(max(map(len, output.splitlines())), 100)

    def test_a_place_gives_way_to_the_width_unless_the_name_needs_it(self):
        file = "f" * 90
        rows = self.rows(cache_profile((f"{file}.c", "once", 1), (f"{file}.c", "twice", 1),
                                       ("b.c", "twice", 1)))
        self.assertEqual(set(rows), {TOTALS, "once", f"twice ({file}.c)", "twice (b.c)"})

    def test_largest_count(self):
        rows = self.rows(cache_profile(("a.c", "f", 2**64 - 2), ("a.c", "g", 1)))
        self.assertEqual(rows, {TOTALS: [2**64 - 1], "f (a.c)": [2**64 - 2], "g (a.c)": [1]})

    def test_profile_of_nothing(self):
        self.assertEqual(self.rows(cache_profile()), {TOTALS: [0]})

    def test_controls_never_reach_the_terminal(self):
        nasty = b"\x1b[2J\x07\r\xc2\x9b\x9b\xe2\x80\xae\xc0\x9b\xe2\x80."
        shown = r"\x1b[2J\x07\x0d\xc2\x9b\x9b\xe2\x80\xae\xc0\x9b\xe2\x80."
        profile = b"desc: @\ncmd: @\nevents: I\x1br\nfl=@\nfn=@\n1 1\nsummary: 1\n"
        output = self.annotate(profile.replace(b"@", nasty)).stdout
        self.assertEqual(output.count(shown), 4)
        self.assertRegex(output, r"\A[ -~\n]*\Z")
        self.assert_refused(b"\x1b[2J\n", saying=r"\\x1b\[2J")

    def test_other_scripts_are_left_alone(self):
        self.assertIn("größe_大小 (𝛑.c)", self.rows(cache_profile(("𝛑.c", "größe_大小", 1))))

    def test_failed_output_is_an_error(self):
        script = '"$0" annotate - >/dev/full'
        result = self.execute("sh", "-c", script, GRINDKIT, input=CACHE, status=2)
        self.assertIn("cannot write standard output", result.stderr)


class Options(AnnotateTest):
    def labels(self, profile, *options):
        return list(rows_of(self.annotate(profile, *options).stdout))[1:]

    def test_show_picks_the_columns_and_the_order(self):
        self.assertEqual(list(self.rows(CACHE, "--show=Dr,Ir").items()), [
            (TOTALS, [91010, 2000000]),
            (WALK, [90000, 99500]),
            (COMPUTE, [1000, 1900000]),
            (MAIN, [10, 500]),
        ])

    def test_show_all(self):
        self.assertEqual(self.rows(CACHE, "--show", "all")[MAIN], [500, 10, 1, 0, 7])

    def test_sort_adds_its_column_unless_show_is_given(self):
        self.assertEqual(self.rows(CACHE, "--sort=Bc")[WALK], [99500, 9990, 999, 50])
        rows = self.rows(CACHE, "--sort=D1mr", "--show=Ir")
        self.assertEqual(list(rows.items())[1], (WALK, [99500]))

    def test_ties_go_to_the_next_column_and_then_the_name(self):
        profile = "events: A B\nfn=z\n1 5 1\nfn=y\n1 5 2\nfn=x\n1 5 1\nsummary: 15 4\n"
        self.assertEqual(self.labels(profile, "--sort=A,B"), ["y", "x", "z"])

    def test_threshold_includes_its_own_value(self):
        self.assertEqual(self.labels(CACHE, "--sort=Ir", "--threshold=95"), [COMPUTE])
        self.assertEqual(self.labels(CACHE, "--sort=Ir", "--threshold=95.01%"), [])

    def test_threshold_keeps_what_stands_out_in_any_sort_column(self):
        self.assertEqual(self.labels(CACHE, "--threshold=50"), [COMPUTE, WALK])
        self.assertEqual(self.labels(CACHE, "--threshold=50", "--sort=D1mr"), [WALK])

    def test_short_column_names(self):
        rows = self.rows(CALLS, "--show=inclusive,Ir,calls")
        self.assertEqual(list(rows.items())[1], ("main (demo.c)", [570, 10, 0]))
        self.assertEqual(rows, self.rows(CALLS, "--show=inclusive:Ir,self:Ir,calls"))

    def test_bad_options(self):
        for option, message in [
            ("--show=Dw", "--show: .*'Dw'.*: Ir Dr D1mr DLmr Bc"),
            ("--sort=calls", "--sort: .*'calls'"),
            ("--show=Ir,", "no column ''"),
            ("--show", "--show needs a value"),
            ("--sort=", "--sort needs a value"),
            ("--showy=1", "unknown option '--showy=1'"),
            ("--by=edge", "profile: --by=edge needs a profile from callcount"),
            ("--by=page", "function, line, edge or thread"),
            ("--tree=sideways", "top-down or bottom-up"),
            ("--tree=top-down", "profile: --tree=top-down needs a profile from callcount"),
            ("--callers=main", "profile: --callers=main needs a profile from callcount"),
            ("--depth=0", "--depth must be a whole number from 1"),
            ("--thread=1x", "--thread must be a whole number from 1"),
            ("another", "one profile"),
            *((f"--threshold={value}", "from 0 to 100")
              for value in ("-1", "101", "nan", "0x1", "1,5", ".", "1.2.3")),
        ]:
            with self.subTest(option):
                self.assert_refused(CACHE, option, saying=message)

    def test_options_that_contradict_each_other(self):
        self.assert_refused(CALLS, "--by=line", "--callers=io", saying="only one of")
        self.assert_refused(CALLS, "--callees=io", "--function=io", saying="leave out --function")

    def test_help_needs_no_file(self):
        output = self.execute(GRINDKIT, "annotate", "--help").stdout
        for option in ("--show=", "--sort=", "--threshold=", "--by="):
            self.assertIn(option, output)


class Functions(AnnotateTest):
    def counts(self, *costs):
        rows = self.rows(cache_profile(*costs))
        return {label: counts[0] for label, counts in rows.items() if label != TOTALS}

    def test_inlined_code_joins_its_function(self):
        self.assertEqual(self.counts(("v.h", "f", 90), ("a.c", "f", 1), ("w.h", "f", 9)),
                         {"f (a.c)": 100})

    def test_static_namesakes_stay_apart(self):
        self.assertEqual(self.counts(("/s/a.c", "f", 1), ("/s/b.c", "f", 2)),
                         {"f (a.c)": 1, "f (b.c)": 2})

    def test_namesakes_stay_apart_whatever_their_files(self):
        for name, files in [("f", "a.h b.h"), ("f", "a.rs b.rs"), ("f_", "a.f90 b.c"),
                            ("f(int)", "a.hpp b"), ("f.isra.0", "a.m b.cu"),
                            ("n::(anonymous namespace)::f()", "a.cc b.cc")]:
            first, second = files.split()
            self.assertEqual(self.counts((first, name, 1), (second, name, 2)),
                             {f"{name} ({first})": 1, f"{name} ({second})": 2})

    def test_library_code_is_inlined_into_any_file(self):
        for file, library in ("a.h", "/usr/include/stdlib.h"), ("a.rs", "/rustc/9f/library/a.rs"):
            self.assertEqual(self.counts((library, "f", 9), (file, "f", 1)), {f"f ({file})": 10})

    def test_equal_base_names_get_their_folders(self):
        self.assertEqual(self.counts(("x/a.c", "f", 1), ("y/a.c", "f", 2), ("y/a.c", "g", 3)),
                         {"f (x/a.c)": 1, "f (y/a.c)": 2, "g (a.c)": 3})

    def test_inlined_code_of_namesakes_is_not_given_to_either(self):
        self.assertEqual(self.counts(("a.c", "f", 1), ("b.c", "f", 2), ("v.h", "f", 4)),
                         {"f (a.c)": 1, "f (b.c)": 2, "f (v.h)": 4})

    def test_a_method_is_one_function_whatever_its_files(self):
        self.assertEqual(self.counts(("a.cpp", "A::f()", 2), ("b.cpp", "A::f()", 1)),
                         {"A::f() (a.cpp)": 3})

    def test_names_are_not_taken_for_compressed_ones(self):
        self.assertEqual(self.counts(("???", "(below main)", 1), ("???", "(1)", 2)),
                         {"(below main)": 1, "(1)": 2})


class Groups(AnnotateTest):
    PROFILE = ("events: Ir\nob=/bin/app\nfl=a.c\nfn=f\n1 1\nfi=v.h\n7 20\nfe=a.c\n1 300\n"
               "fn=g\n2 4000\nob=/lib/z.so\nfl=v.h\nfn=h\n7 50000\ntotals: 54321\n")

    def test_a_file_has_its_own_lines_wherever_they_were_inlined(self):
        self.assertEqual(self.rows(self.PROFILE, "--by=file"),
                         {TOTALS: [54321], "v.h": [50020], "a.c": [4301]})
        self.assertEqual(self.tree(self.PROFILE, "--by=file", "--function=f"),
                         {"a.c": [301], "a.c;f (a.c)": [301], "v.h": [20], "v.h;f (a.c)": [20]})

    def test_objects(self):
        self.assertEqual(self.rows(self.PROFILE, "--by=object"),
                         {TOTALS: [54321], "/lib/z.so": [50000], "/bin/app": [4321]})
        self.assertIn("names no objects", self.annotate(CACHE, "--by=object").stderr)

    def test_a_line_adds_up_however_scattered_its_counts(self):
        self.assertEqual(self.rows(self.PROFILE * 2, "--by=line", "--function=f"),
                         {TOTALS: [108642], "a.c:1 in f": [602], "v.h:7 in f": [40]})


class Forms(AnnotateTest):
    def test_forms_that_change_nothing(self):
        for profile in CACHE, CALLS:
            expected = self.annotate(profile).stdout
            for name, variant in {
                "CRLF": profile.replace("\n", "\r\n"),
                "byte-order mark": "\ufeff" + profile,
                "no last line feed": profile[:-1],
                "blank lines": "\n" + profile.replace("\n", "\n \n"),
                "trailing spaces": profile.replace("\n", " \t\n"),
                "gzip": gzip.compress(profile.encode()),
                "gzip in pieces, padded": b"".join(
                    gzip.compress(piece.encode()) for piece in (profile[:99], "", profile[99:])
                ) + bytes(9),
                "comments": profile.replace("\n", "\n# note\n"),
                "unknown header line": profile.replace("cmd:", "later: 1\ncmd:"),
            }.items():
                with self.subTest(name):
                    self.assertEqual(self.annotate(variant).stdout, expected)

    def test_concatenated_profiles_are_summed(self):
        for profile, options in (CACHE, []), (CALLS, []), (CALLS, ["--by=edge"]):
            single = self.rows(profile, *options)
            tripled = {label: [3 * count for count in single[label]] for label in single}
            self.assertEqual(self.rows(f"{profile}{profile}\ufeff{profile}", *options), tripled)
        self.assertIn("Sum of 2 profiles", self.annotate(CACHE * 2).stdout)

    def test_standard_input(self):
        result = self.execute(GRINDKIT, "annotate", "-", input=CACHE)
        self.assertEqual(result.stdout, self.annotate(CACHE).stdout)

    def test_gzip_that_trickles_in(self):
        (self.folder / "packed").write_bytes(gzip.compress(CACHE.encode()))
        script = '{ head -c 1 packed; sleep 0.2; tail -c +2 packed; } | "$0" annotate -'
        self.assertEqual(self.execute("sh", "-c", script, GRINDKIT).stdout,
                         self.annotate(CACHE).stdout)

    def test_a_command_of_several_lines(self):
        profile = "cmd: sh -c a\n5 x\n\nb: c\nevents: Ir\nfl=a.c\nfn=f\n1 2\nsummary: 2\n"
        self.assertEqual(self.document(profile)["command"], "sh -c a 5 x b: c")

    def test_lines_longer_than_a_read(self):
        name = "n" * 300_000
        self.assertEqual(self.rows(cache_profile(("???", name, 4), ("???", "g", 1)))[name], [4])

    def test_absent_counts_are_zero(self):
        rows = self.rows("events: A B C\nfn=f\n1 . 2\n2 3\nsummary: 3 2 0\n")
        self.assertEqual(rows["f"], [3, 2, 0])
