"""Threads, regions, dumps and forks. programs/phases.c explains the steps."""

from collections import Counter

from call_profile import CallcountTest, read_parts
from harness import DROP_IN


class Phases(CallcountTest):
    def setUp(self):
        super().setUp()
        self.program = self.compile("phases.c", "-static", "-pthread")

    def act(self, steps, *flags, **options):
        """Through the drop-in. Returns the calls of unit in each file."""
        result = self.execute(DROP_IN, "--tool=callgrind", "--callgrind-out-file=out", *flags,
                              self.program, *steps.split(), **options)
        self.log = result.stderr
        self.assertNotIn("does not support", self.log)
        return {path.name: [part.calls["unit"] for part in read_parts(path)]
                for path in self.folder.glob("out*")}


class Threads(Phases):
    def test_paths_are_kept_apart(self):
        profile = self.profile("--separate-threads=yes", self.program, "w1", "t2", "t3", "j50")
        calls = Counter()
        for path in profile.paths:
            calls[path.attributes["thread"]] += path.calls * (path.functions[-1] == "unit")
        self.assertEqual([calls[thread] for thread in "123"], [1, 2, 3])
        self.assertEqual({calls["4"], calls["5"]}, {50, 100})

    def test_each_has_a_file_under_the_stock_name(self):
        files = self.act("w1 j50", "--separate-threads=yes")
        self.assertEqual((files.pop("out"), files.pop("out-01")), ([0], [1]))
        self.assertEqual(sorted(files.values()), [[50], [100]])
        for name, (calls,) in files.items():
            profile = self.read(name)
            self.assertEqual(profile.header["thread"], [name[-1]])
            self.assertEqual(profile.lines[profile.files["unit"], 0], Counter())
            self.assertEqual(profile.self_costs["unit"]["Ir"] % calls, 0)

    def test_dumps_have_a_file_for_each(self):
        files = self.act("w1 t2 d w4", "--separate-threads=yes")
        expected = {"out.1": [0], "out.1-01": [1], "out.1-02": [2], "out": [0], "out-01": [4]}
        self.assertEqual(files, expected)

    def test_combined_dumps_hold_all(self):
        files = self.act("w1 t2", "--separate-threads=yes", "--combine-dumps=yes")
        self.assertEqual(files, {"out": [0, 1, 2]})


class Regions(Phases):
    def test_toggle_collect(self):
        self.assertEqual(self.act("w1 p2 w4 p8", "--toggle-collect=phase"), {"out": [10]})
        profile = self.read()
        self.assertEqual(profile.calls, Counter(phase=2, work=2, unit=10))
        self.assertEqual(profile.calls_by_path("main;take_step;phase"), 2)
        everything = self.profile(self.program, "p2", "p8")
        self.assertEqual(profile.totals["Ir"], everything.inclusive("phase"))

    def test_toggle_collect_with_caches(self):
        self.act("w1 p2 w4", "--toggle-collect=phase", "--cache-sim=yes")
        region = self.read()
        self.act("w1 p2 w4", "--cache-sim=yes")
        self.assertEqual(region.totals, self.read().edge_costs["take_step", "phase"])

    def test_collection_by_request(self):
        self.assertEqual(self.act("w1 c w2 c w4", "--collect-atstart=no"), {"out": [2]})
        self.assertEqual(self.act("w1 c w2 c w4"), {"out": [5]})

    def test_instrumentation_by_request_finds_the_open_frames(self):
        self.assertEqual(self.act("w100 i w4 o t100", "--instr-atstart=no"), {"out": [7]})
        profile = self.read()
        self.assertEqual(profile.calls_by_path("main;take_step;start_deep_down;unit"), 3)
        self.assertEqual(profile.calls_by_path("main;take_step;work;unit"), 4)
        self.assertEqual(profile.calls["main"] + profile.calls["start_deep_down"], 0)

    def test_instrumentation_resumes(self):
        self.assertEqual(self.act("w10 o w100 i t20"), {"out": [33]})


class Dumps(Phases):
    def test_by_request(self):
        files = self.act("w1 d w2 z w4 n w8")
        self.assertEqual(files, {"out.1": [1], "out.2": [4], "out": [8]})
        self.assertEqual(self.read("out.2").header["part"], ["2"])
        self.assertIn("Trigger: Client Request: named", self.read("out.2").header["desc"])
        total = sum(self.read(name).totals["Ir"] for name in files)
        self.assertIn(f"Collected : {total}\n", self.log)

    def test_around_a_function(self):
        files = self.act("w1 p2 w4", "--dump-before=phase", "--dump-after=phase")
        self.assertEqual(files, {"out.1": [1], "out.2": [2], "out": [4]})
        parts = [self.read(name) for name in ("out.1", "out.2", "out")]
        self.assertEqual([part.calls["phase"] for part in parts], [0, 1, 0])
        self.assertEqual(parts[1].inclusive("phase"), parts[1].totals["Ir"])

        self.act("w1 p2 w4")
        self.assertEqual(sum((part.sites for part in parts), Counter()), self.read().sites)
        self.assertEqual(sum(part.totals["Ir"] for part in parts), self.read().totals["Ir"])

    def test_zero_before(self):
        self.assertEqual(self.act("w1 p2 p4 w8", "--zero-before=phase"), {"out": [12]})
        self.assertEqual(self.read().calls["phase"], 1)

    def test_combined(self):
        self.assertEqual(self.act("w1 d w2 d w4", "--combine-dumps=yes"), {"out": [1, 2, 4]})

    def test_a_killed_run_leaves_its_checkpoint(self):
        files = self.act("w7 k", "--dump-interval=1", status=-9)
        self.assertEqual((files["out"], files["out.checkpoint"]), ([], [7]))

    def test_a_child_counts_from_zero_on_the_same_path(self):
        files = self.act("w1 t2 f w4")
        self.assertEqual(files.pop("out"), [3])
        (child,) = map(self.read, files)
        self.assertEqual(child.calls_by_path("main;take_step;work;unit"), 4)
        self.assertEqual((child.calls["unit"], child.calls["main"]), (4, 0))
