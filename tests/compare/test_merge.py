"""A merged profile must read like the profiles one after another, here and in the stock tools."""

import os
import resource
import subprocess

from comparing import CACHE, CALLS, CompareTest, cache_profile, path_profile
from harness import GRINDKIT, STOCK

CACHES = ["--I1=32768,8,64", "--D1=32768,8,64", "--LL=1048576,16,64"]
CALL_VIEWS = ["--by=function", "--by=line", "--by=edge"]


class Merging(CompareTest):
    def merged(self, *profiles):
        return self.on_files("merge", profiles).stdout

    def table(self, profile, view):
        output = self.annotate(profile, view, "--threshold=0", "--show=all").stdout
        return sorted(output.split("\n\n", 1)[1].splitlines())

    def assert_adds_up(self, profiles, views):
        merged = self.merged(*profiles)
        for view in views:
            self.assertEqual(self.table(merged, view), self.table("".join(profiles), view), view)
        return merged


class RealProfiles(Merging):
    def profiles(self, tool, *options):
        program = self.compile("shards.c", "-O0")
        for size in "3", "40":
            self.run_tool(tool, f"--{tool}-out-file=out{size}", *options, program, size)
        return [(self.folder / f"out{size}").read_text() for size in ("3", "40")]

    def assert_stock_reads(self, annotator, merged, function="walk"):
        (self.folder / "merged").write_text(merged)
        result = self.execute(STOCK.parent / annotator, "--auto=no", "merged")
        total = int(merged.splitlines()[-1].split()[1])
        self.assertEqual(result.stderr, "")
        self.assertRegex(result.stdout, rf"{total:,} .*PROGRAM TOTALS")
        self.assertIn(function, result.stdout)

    def test_cachesim_with_explanations(self):
        merged = self.assert_adds_up(self.profiles("cachesim", "--explain=yes", *CACHES),
                                     ["--by=function", "--by=line"])
        self.assertIn("#explain stride -1024 ", merged)
        self.assertEqual(merged.count("#explain version"), 1)
        self.assert_stock_reads("cg_annotate", merged)

    def test_callcount_with_threads(self):
        profiles = self.profiles("callcount", "--separate-threads=yes", "--cache-sim=yes", *CACHES)
        merged = self.assert_adds_up(profiles, [*CALL_VIEWS, "--tree=top-down", "--by=thread"])
        self.assert_stock_reads("callgrind_annotate", merged)

    def test_callcount_with_folded_paths(self):
        merged = self.assert_adds_up(self.profiles("callcount", "--max-paths=50"),
                                     ["--by=function", "--tree=top-down"])
        self.assertIn("desc: Folded:", merged)

    def test_namesakes_of_one_file_keep_their_numbers_in_sums(self):
        objects = [self.compile("twin.c", "-O0", "-c", f"-DENTRY={name}", name=f"{name}.o")
                   for name in ("first", "second")]
        program = self.compile("twin.c", "-O0", *objects)
        self.run_tool("callcount", "--callcount-out-file=out", program)
        dumps = [(self.folder / name).read_text() for name in ("out.1", "out")]

        def calls(profile):
            return self.column(profile, "calls", "--filter=^helper")
        self.assertEqual([calls(dump) for dump in dumps],
                         [{"helper": 3, "helper'2": 4}, {"helper": 50}])
        for order in dumps, dumps[::-1]:
            self.assertEqual(calls(self.merged(*order)), {"helper": 3, "helper'2": 54})
        self.assert_stock_reads("callgrind_annotate", self.merged(*dumps), "helper'2")

    def test_stock_callgrind(self):
        profiles = self.profiles("callgrind", "--dump-instr=yes", "--collect-jumps=yes")
        merged = self.assert_adds_up(profiles, CALL_VIEWS)
        self.assertIn("is_even'2", merged)
        self.assert_stock_reads("callgrind_annotate", merged)


class Sums(Merging):
    def test_events_in_another_order(self):
        def profile(events, counts):
            return f"cmd: x\nevents: {events}\nfl=a.c\nfn=f\n1 {counts}\nsummary: {counts}\n"
        merged = self.merged(profile("Ir Dr", "10 1"), profile("Dr Ir", "2 20"))
        self.assertTrue(merged.endswith(profile("Ir Dr", "30 3")), merged)

    def test_namesakes_stay_apart(self):
        def profile(*files):
            names = ["f", "f'2", "f'3"]
            return path_profile([(0, name, 1, ord(file[0])) for name, file in zip(names, files)],
                                {name: ("x", file) for name, file in zip(names, files)})
        self.assert_adds_up([profile("a.c", "b.c"), profile("b.c", "c.c", "c.c")],
                            ["--by=function", "--tree=top-down"])

    def test_a_sum_can_be_added_to_and_does_not_grow(self):
        twice = self.merged(CALLS, CALLS)
        many = self.merged(twice, *[CALLS] * 18)
        self.assertEqual(many, self.merged(*[CALLS] * 20))
        self.assertIn("desc: Merged: 20 profiles\n", many)
        self.assertEqual(many.count("\n"), twice.count("\n"))
        self.assertNotIn("Merged", self.merged(CALLS))
        self.assertEqual(self.merged(self.merged(CALLS), CALLS), twice)

    def test_samples(self):
        merged = self.merged("main;f;f 2\nmain 1\n", "main;f;f 3\nmain;g 4\n")
        self.assertEqual(self.folded(merged), {"main": 1, "main;f;f": 5, "main;g": 4})
        self.assertEqual(self.folded(self.merged(merged, "main 1\n"))["main"], 2)
        (self.folder / "merged").write_text(merged)
        self.assertRegex(self.execute(STOCK.parent / "callgrind_annotate", "merged").stdout,
                         r"\n *1 \(10.00%\) .*:main")

    def test_many_files_need_no_more_memory_or_descriptors_than_one(self):
        shard = cache_profile(*[("a.c", f"f{n}", 1) for n in range(999)])
        (self.folder / "shard").write_text(shard)

        def limit():
            resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16))
            resource.setrlimit(resource.RLIMIT_DATA, (32 << 20, 32 << 20))
        merged = self.execute(GRINDKIT, "merge", *["shard"] * 2000, preexec_fn=limit).stdout
        self.assertTrue(merged.endswith(f"fn=f998\n1 2000\nsummary: {999 * 2000}\n"))


class Refusals(Merging):
    def test_profiles_that_do_not_add_up(self):
        large = cache_profile(("a.c", "f", 2**63))
        plain = CACHE.replace("desc: D1 cache", "desc: Remark")
        for profiles, message in [
            ([CACHE, large], "b: the events differ.* it has Ir, but a has Ir Dr D1mr"),
            ([plain, CACHE, CACHE.replace("8-way", "4-way")], "8-way .* in b, but .*4-way .* in c"),
            ([CALLS, large], "b: a profile from cachesim .* a, which is from callcount"),
            ([large, large], "b: .*more than 64 bits"),
            ([CALLS, CALLS[:-20]], "b:\\d+: .*cut short"),
            ([], "one profile or more"),
        ]:
            with self.subTest(message):
                (self.folder / "out").write_text("earlier")
                self.assert_files_refused("merge", profiles, "-o", "out", saying=message)
                self.assertEqual((self.folder / "out").read_text(), "earlier")

    def test_an_input_is_not_replaced(self):
        self.assert_files_refused("merge", [CALLS, CALLS], "-o", "./b", saying="would replace")

    def test_a_failed_write_leaves_the_old_file_and_no_other(self):
        (self.folder / "out").write_text("earlier")
        (self.folder / "a").write_text(CALLS)
        result = self.execute(
            GRINDKIT, "merge", "a", "-o", "out", status=2,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertIn("out: cannot write", result.stderr)
        self.assertEqual((self.folder / "out").read_text(), "earlier")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a", "out"])

    def test_a_terminal_gets_no_profile(self):
        (self.folder / "a").write_text(CALLS)
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        result = self.execute(GRINDKIT, "merge", "a", status=2, capture_output=False,
                              stdout=terminal, stderr=subprocess.PIPE)
        self.assertIn("give -o FILE", result.stderr)
