"""A file that is not a whole profile is refused, with its name, the line and the cause."""

import gzip
import lzma
import random

from annotating import CACHE, CALLS, SANITIZED, AnnotateTest, cache_profile, path_profile
from harness import GRINDKIT

COMMANDS = ["annotate", "annotate --by=line", "annotate --by=edge", "annotate --callers=*",
            "annotate --tree=top-down", "annotate --tree=bottom-up", "flame", "flame --folded"]


class BadProfiles(AnnotateTest):
    def check(self, profile, line, cause):
        with self.subTest(cause):
            self.assert_refused(profile, saying=f"profile:{line}: .*{cause}")

    def test_files_that_cannot_be_read(self):
        for path, cause in ("absent", "cannot open: No such"), (".", "cannot read: Is a directory"):
            result = self.execute(GRINDKIT, "annotate", path, status=2)
            self.assertIn(f"grindkit: {path}: {cause}", result.stderr)

    def test_files_of_other_kinds(self):
        self.check("", 1, "empty")
        self.check("\ufeff\n\n", 2, "empty")
        self.check("int main(void);\n", 1, "not a profile")
        self.check(lzma.compress(CACHE.encode()), 1, "not compressed by gzip")
        self.check(CACHE.encode("utf-16"), 1, "UTF-16")
        self.check(CACHE.replace("\n", "\r"), 1, "carriage return alone")
        self.check("x" * (9 << 20), 1, "longer than 8 MB")

    def test_damaged_gzip(self):
        packed = gzip.compress(CACHE.encode())
        self.check(packed[:-1], 17, "cut short")
        self.check(packed[:-8] + bytes(8), 17, "gzip data is damaged")
        self.check(packed + CACHE.encode(), 17, "gzip data is damaged")
        self.check(gzip.compress(CACHE.replace("4 400", "4 x").encode()), 7, "expected a count")
        for length in range(2, len(packed), 7):
            self.assert_refused(packed[:length], saying="profile.*cut short")

    def test_limits_are_met_before_the_end_of_the_file(self):
        self.check(gzip.compress(b"x" * (9 << 20))[:-9], 1, "longer than 8 MB")
        deep = path_profile([(number, "f", 1, 0) for number in range(250_001)])
        self.assert_refused(deep[:-3], saying="more than 250,000 calls deep")

    def test_unfinished_profiles(self):
        self.check("unfinished\n", 1, "unfinished")
        self.check("unfinished      \n" + CACHE[CACHE.index("fl="):], 1, "unfinished")
        self.check(CACHE + "unfinished\n", 17, "unfinished")

    def test_every_cut_is_refused(self):
        for profile in CACHE, CALLS:
            for length in range(len(profile) - 1):
                result = self.execute(GRINDKIT, "annotate", "-", input=profile[:length], status=2)
                self.assertRegex(result.stderr, r"standard input:\d+: .*(cut short|empty)")

    def test_a_cut_profile_is_refused_next_to_a_whole_one(self):
        for profile in CACHE, CALLS:
            lines = profile.splitlines(keepends=True)
            for count in range(1, len(lines)):
                cut = "".join(lines[:count])
                for stream in cut + profile, profile + cut:
                    self.execute(GRINDKIT, "annotate", "-", input=stream, status=2)

    def test_headers(self):
        self.check(CACHE.replace("cachesim 1", "cachesim 2"), 1, "version 2.*reads version 1")
        self.check(CACHE.replace("cachesim 1", "cachesim"), 1, "version is missing")
        self.check(CALLS.replace("callcount 1", "heapsim 1"), 4, "unknown tool 'heapsim'")
        self.check("events:\n", 1, "names no event")
        self.check("cmd: x\nevents: Ir\nfl=a.c\nfn=f\n1 1\n", 5, "without a 'summary:'")
        self.check(f"events: {' '.join(f'E{n}' for n in range(65))}\n", 1, "more than 64 events")
        self.check(CACHE + cache_profile(), 19, "events differ")
        self.check(CACHE + CACHE.replace("32768", "65536"), 18, "geometries differ.*32768 B")
        self.check(cache_profile() + CALLS, 14, "another tool")

    def test_one_geometry_in_other_words_is_added_up(self):
        parts = [CACHE.replace("8-way associative", ways)
                 for ways in ("1-way associative", "direct-mapped")]
        self.assertEqual(self.document("".join(parts))["totals"]["Ir"], 4_000_000)

    def test_counts(self):
        self.check(CACHE.replace("4 400", "4 401"), 16, "Ir is 2,000,000 .* add up to 2,000,001")
        self.check(CALLS.replace("totals: 570", "totals: 57"), 57, "Ir is 57 .* add up to 570")
        self.check(CACHE.replace("4 400", "4 -400"), 7, "expected a count, found '-400'")
        self.check(CACHE.replace("4 400", "4 4,00"), 7, "found '4,00'")
        self.check(CACHE.replace("0 7\n", "0 7 1\n"), 8, "more counts than the 5")
        self.check(CACHE.replace("fn=main\n", ""), 6, "before any 'fn='")
        self.check(CACHE.replace("fn=walk", "<<<<<<< HEAD"), 11, "not a line of a profile")
        self.check(cache_profile(("a", "f", 2**64)), 6, "too large")
        self.check(cache_profile(("a", "f", 2**63)) * 2, 13, "more than 64 bits")

    def test_calls_and_paths(self):
        for old, new, line, cause in [
            ("fn=(3)\n14", "fn=(9)\n14", 37, r"no name .*\(9\)"),
            ("(3) save", "(2) save", 21, "two names"),
            ("cfn=(2) load\n", "", 16, "before its 'fn=' and 'cfn='"),
            ("21 320\n", "", 18, "costs .* are missing"),
            ("#path 3 2", "#path 4 2", 54, "expected path 3"),
            ("#path 3 2", "#path 3 3", 54, "parent 3 is not an earlier path"),
            ("3 300 fn=(4)", "3 fn=(4)", 54, "expected a count"),
            ("3 300 fn=(4)", "3 300", 54, "expected 'fn='"),
            ("10 fn=(1)", "10 thread=x fn=(1)", 52, "expected the thread's number"),
            ("20 10", "-1 10", 13, "below zero"),
            ("20 10", f"{2**32} 10", 13, "too large for 32 bits"),
            ("3 300 fn=(4)", "3 301 fn=(4)", 57, "571 by the call paths"),
        ]:
            self.check(CALLS.replace(old, new), line, cause)

    def test_random_damage_never_crashes_the_reader(self):
        generator = random.Random(1)
        for _ in range(400):
            words = generator.choice([CACHE, CALLS]).replace("\n", " \n ").split(" ")
            words[generator.randrange(len(words))] = generator.choice(
                [*words, "", "0", "(", "()", "*", "+", "'2", str(2**64 - 1)]
            )
            command = generator.choice(COMMANDS).split()
            result = self.execute(SANITIZED, *command, "-", input=" ".join(words), status=None,
                                  env={"ASAN_OPTIONS": "detect_leaks=0"})
            self.assertIn(result.returncode, (0, 2), result.stderr)
