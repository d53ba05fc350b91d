"""--collect-bus, --collect-systime and --dump-line, on both paths."""

import csv
import time
from collections import Counter
from pathlib import Path

from call_profile import CallcountTest
from harness import DROP_IN, GRINDKIT

SOURCE = Path(__file__).parent / "programs/waits_and_locks.c"
LINE_OF_THE_CALL = SOURCE.read_text().split("The line of the call")[0].count("\n") + 1
UNITS_IN_A_SECOND = {"yes": 10**3, "msec": 10**3, "usec": 10**6, "nsec": 10**9}


class OnTheEngine(CallcountTest):
    is_tuned = True

    def collect(self, *flags):
        program = self.compile(SOURCE, "-w", "-static", "-pthread")
        choice = "yes" if self.is_tuned else "no"
        profile = self.profile("-v", f"--tuned-code={choice}", *flags, program)
        self.assertIn("the native engine" if self.is_tuned else "Portable code", self.log)
        return profile

    def check_counts(self, profile):
        self.assertEqual(profile.self_costs["lock_bus"]["Ge"], 13 * 7)
        self.assertEqual(profile.self_costs["runs_on"]["Ge"], 13)
        self.assertEqual(profile.edges["runs_on", "run_into"], 13)
        self.assertEqual(profile.edge_costs["main", "lock_often"]["Ge"], 10 * 8)
        self.assertEqual(profile.edge_costs["main", "call_often"]["sysCount"], 100)
        self.assertEqual(profile.edge_costs["work_beside", "call_often"]["sysCount"], 5)
        self.assertEqual(profile.lines[str(SOURCE), LINE_OF_THE_CALL]["sysCount"], 105)
        self.assertEqual(profile.inclusive("nap", "sysCount"), 1)

    def test_counts(self):
        profile = self.collect("--collect-bus=yes", "--collect-systime=yes")
        self.assertEqual(profile.events, ["Ir", "Ge", "sysCount", "sysTime"])
        self.check_counts(profile)
        child, = self.folder.glob("out.*")
        self.assertEqual(self.read(child.name).inclusive("call_often", "sysCount"), 7)

    def test_other_events_stay_as_they_are(self):
        flags = "--cache-sim=yes", "--branch-sim=yes"
        plain = self.collect(*flags)
        profile = self.collect(*flags, "--collect-bus=yes", "--collect-systime=nsec")
        self.assertEqual(profile.events, plain.events + ["Ge", "sysCount", "sysTime", "sysCpuTime"])
        self.check_counts(profile)
        for event in "Ir", "Dr", "Dw", "Bc":
            self.assertEqual(profile.inclusive("lock_often", event),
                             plain.inclusive("lock_often", event))

    def test_only_the_region_counts(self):
        totals = self.collect("--collect-bus=yes", "--collect-systime=usec",
                              "--toggle-collect=work_beside").totals
        self.assertEqual((totals["Ge"], totals["sysCount"]), (3 * 8, 5))

    def test_waits_are_in_the_unit_of_the_option(self):
        for unit, second in UNITS_IN_A_SECOND.items():
            with self.subTest(unit):
                start = time.monotonic()
                profile = self.collect(f"--collect-systime={unit}")
                whole_run = (time.monotonic() - start) * second
                self.assertEqual("sysCpuTime" in profile.events, unit == "nsec")
                self.assertTrue(0.05 * second <= profile.inclusive("nap", "sysTime") < whole_run)
                self.assertGreater(profile.inclusive("wait_for_signal", "sysTime"), 0.01 * second)
        self.assertTrue(0 < profile.inclusive("nap", "sysCpuTime") < 0.05 * second)

    def test_addresses_without_lines(self):
        flags = "--dump-instr=yes", "--toggle-collect=lock_often"
        whole = self.collect(*flags)
        for compresses in "no", "yes":
            bare = self.collect(*flags, "--dump-line=no", f"--compress-pos={compresses}")
            self.assertEqual(bare.header["positions"], ["instr"])
            self.assertEqual(bare.addresses, whole.addresses)
            self.assertEqual(bare.edge_costs, whole.edge_costs)
        self.assertEqual(self.collect("--dump-line=no").header["positions"], ["line"])


class OnThePortablePath(OnTheEngine):
    is_tuned = False


class Readers(CallcountTest):
    def test_the_header_is_callgrinds_and_annotate_reads_the_counts(self):
        program = self.compile(SOURCE, "-w", "-static", "-pthread")
        flags = ("--tool=callgrind", "--cache-sim=yes", "--collect-bus=yes", "--dump-instr=yes",
                 "--collect-systime=nsec", "--dump-line=no", "--callgrind-out-file=out")
        self.assertNotIn("does not support", self.execute(DROP_IN, *flags, program).stderr)
        profile = self.read()
        self.assertEqual(profile.events, "Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Ge sysCount "
                                         "sysTime sysCpuTime".split())
        self.assertIn("sysTime : sysTime (elapsed ns)", profile.header["event"])
        table = self.execute(GRINDKIT, "annotate", "--format=csv", "--show=Ge,sysCount", "out")
        rows = Counter((row["function"], row["self:Ge"], row["self:sysCount"])
                       for row in csv.DictReader(table.stdout.splitlines()))
        self.assertEqual((rows["lock_bus", "91", "0"], rows["call_kernel", "0", "105"]), (1, 1))
