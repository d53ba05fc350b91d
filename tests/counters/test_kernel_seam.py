"""Hardware counters, with programs/fake_kernel.c answering perf_event_open."""

import errno
import json
import shutil

from counting import StatTest, column, report
from harness import GRINDKIT

# Type and config, from perf_event_open(2).
EVENTS = {
    "cycles": (0, 0), "instructions": (0, 1), "cache-references": (0, 2), "cache-misses": (0, 3),
    "branches": (0, 4), "branch-misses": (0, 5),
    "L1-dcache-loads": (3, 0), "L1-dcache-load-misses": (3, 0x10000),
    "L1-dcache-stores": (3, 0x100), "LLC-loads": (3, 2), "LLC-load-misses": (3, 0x10002),
    "task-clock": (1, 1), "page-faults": (1, 2), "context-switches": (1, 3),
}


def count(event, value, enabled=1000, running=1000, pmu=0, error=0):
    kind, config = EVENTS[event]
    return f"{kind} {config | pmu << 32} {error} {value} {enabled} {running}\n"


def x86(vendor, family, model):
    return (f"processor\t: 0\nvendor_id\t: {vendor}\ncpu family\t: {family}\n"
            f"model name\t: 85\nmodel\t\t: {model}")


def refusals(error):
    return [count(event, 0, error=error) for event in EVENTS]


class Seam(StatTest):
    def setUp(self):
        super().setUp()
        self.sweep = self.compile("sweep.S", "-nostdlib", "-static")
        self.env = {"LD_PRELOAD": self.compile("fake_kernel.c", "-shared", "-fPIC", "-ldl")}
        self.pretend("proc/cpuinfo", x86("GenuineIntel", 6, 0x55))

    def pretend(self, path, text):
        (self.folder / "root" / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / "root" / path).write_text(f"{text}\n")

    def answer(self, answers, *options):
        (self.folder / "answers").write_text("".join(answers))
        return self.stat(*options, self.sweep, env=self.env)

    def test_each_event_is_asked_for_as_the_manual_says(self):
        values = {event: 1000 * (index + 1) for index, event in enumerate(EVENTS)}
        rows = self.answer(count(event, value) for event, value in values.items())
        self.assertEqual(column(rows, "hardware"), {**values, "task-clock": 0.012, "IPC": 2})
        self.assertEqual(rows["L1-dcache-loads"]["ratio"], 0.07)
        self.assertEqual(
            sorted((self.folder / "calls").read_text().splitlines()),
            sorted(f"{kind} {config} inherit=1 kernel={int(event == 'context-switches')} user=1 "
                   "on_exec=1 cpu=-1 group=-1" for event, (kind, config) in EVENTS.items()))

    def test_multiplexed_counts_are_scaled_and_say_so(self):
        answers = [count("instructions", 100_000, running=250),
                   count("cycles", 2**62, 2**40, 2**39),
                   count("branches", 0, running=0), count("branch-misses", 0)]
        rows = self.answer(answers)
        self.assertEqual(rows["instructions"]["hardware"], 400_000)
        self.assertEqual(rows["instructions"]["running_percent"], 25)
        self.assertEqual(rows["cycles"]["hardware"], 2**63)
        self.assertIn("not counted", rows["branches"]["hardware_unavailable"])
        self.assertEqual(rows["branch-misses"]["hardware"], 0)
        self.assertIn("no such event", rows["LLC-loads"]["hardware_unavailable"])
        text = self.execute(GRINDKIT, "stat", self.sweep, env=self.env).stdout
        self.assertRegex(text, r"\ninstructions +400,000 +400,006 +1.00 +25.00%\n")
        self.assertIn("Multiplexed", text)

    def test_the_kinds_of_core_add_up_unscaled(self):
        self.pretend("sys/bus/event_source/devices/cpu_core/type", 4)
        self.pretend("sys/bus/event_source/devices/cpu_atom/type", 10)
        rows = self.answer([count("instructions", 900, running=600, pmu=4),
                            count("instructions", 100, running=400, pmu=10),
                            count("cycles", 300, running=300, pmu=4),
                            count("cycles", 100, running=200, pmu=10)])
        self.assertEqual([(rows[event]["hardware"], rows[event]["running_percent"])
                          for event in ("instructions", "cycles")], [(1000, 100), (800, 50)])

    def test_an_event_that_one_kind_of_core_lacks_covers_the_other(self):
        for big, little in ("cpu_core", "cpu_atom"), ("armv8_cortex_a76", "armv8_cortex_a55"):
            devices = "sys/bus/event_source/devices"
            shutil.rmtree(self.folder / "root" / devices, ignore_errors=True)
            for name, number in (big, 8), (little, 10), ("arm_dsu_0", 11):
                self.pretend(f"{devices}/{name}/type", number)
            rows = self.answer([count("instructions", 300_000, running=600, pmu=8),
                                count("instructions", 100_006, running=400, pmu=10),
                                count("LLC-load-misses", 30, running=600, pmu=8),
                                count("branches", 0, running=0, pmu=10)])
            self.assertEqual(column(rows, "ratio"), {"instructions": 1})
            self.assertEqual(rows["LLC-load-misses"]["hardware"], 30)
            self.assertIn(f"LLC-load-misses: covers {big} only, and is not scaled", self.notes)
            self.assertIn(f"covers {little} only", rows["branches"]["hardware_unavailable"])
            self.assertNotIn("Multiplexed", self.notes)
            self.assertNotIn("prefetcher", self.reading)
        text = self.execute(GRINDKIT, "stat", self.sweep, env=self.env).stdout
        self.assertRegex(text, r"\nLLC-load-misses +30 +100,000 +partial\n")

        # This kernel lets no event name its PMU.
        row = self.answer([count("instructions", 900, running=600)])["instructions"]
        self.assertEqual((row["hardware"], row["ratio"], row["hardware_only_on"]),
                         (900, None, "one kind of core"))

    def test_the_host_is_told_from_cpuinfo(self):
        (self.folder / "saved").write_text(report("1 cycles"))
        for cpuinfo, pmu in [
            (x86("GenuineIntel", 6, 0x8c), "skylake"), (x86("GenuineIntel", 6, 0x8f), "alderlake"),
            (x86("GenuineIntel", 6, 0xbe), "atom"), (x86("GenuineIntel", 6, 0xfe), "intel"),
            (x86("GenuineIntel", 19, 0x55), "intel"), (x86("GenuineIntel", 15, 4), None),
            (x86("AuthenticAMD", 0x16, 0), "before-zen"), (x86("HygonGenuine", 0x18, 0), "hygon"),
            (x86("CentaurHauls", 7, 0), None), ("processor\t: 0\nCPU implementer\t: 0x41", "arm64"),
            (x86("AuthenticAMD", 0x17, 1), "zen"),
        ]:
            self.pretend("proc/cpuinfo", cpuinfo)
            self.stat("--perf-stat=saved", "--pmu=host", env=self.env)
            self.assertEqual(self.document["pmu"], pmu, cpuinfo)

        # Natively, --cpu chooses only the simulated caches.
        rows = self.answer([count("instructions", 400_000), count("cycles", 2_000_000),
                            count("cache-misses", 9000)], "--cpu=skylake")
        self.assertEqual((self.document["pmu"], rows["cache-misses"]["ratio"]), ("zen", None))
        self.assertNotRegex(self.reading, "memory-bound|prefetcher")

    def test_repeats_give_the_mean_and_its_standard_error(self):
        rows = self.answer([*(count("instructions", value) for value in (90, 100, 110)),
                            count("cycles", 0, running=0), count("cycles", 40),
                            count("cycles", 60)], "-r", "3")
        self.assertEqual([rows["instructions"][key] for key in
                          ("hardware", "spread_percent", "hardware_min", "hardware_max")],
                         [100, 5.77, 90, 110])
        self.assertEqual((rows["cycles"]["hardware"], rows["cycles"]["hardware_min"]), (50, 40))
        self.assertIn("left out", rows["cycles"]["caveat"])
        self.assertEqual(self.document["runs"], 3)

    def test_what_is_missing_has_its_reason(self):
        for error, paranoia, reason in [
            (errno.ENOENT, 2, "no PMU"),
            (errno.EOPNOTSUPP, 2, "no PMU"),
            (errno.EACCES, 4, "is 4; allow it with: sudo sysctl kernel.perf_event_paranoid=2"),
            (errno.EPERM, 2, "--cap-add=PERFMON"),
            (errno.ENOSYS, 2, "has no perf_event_open"),
            (errno.EMFILE, 2, "ulimit -Hn"),
        ]:
            self.pretend("proc/sys/kernel/perf_event_paranoid", paranoia)
            rows = self.answer(refusals(error))
            self.assertIn(reason, rows["instructions"]["hardware_unavailable"])
            self.assertEqual(list(column(rows, "hardware")),
                             ["task-clock", "page-faults", "context-switches"])
            self.assertGreater(rows["page-faults"]["hardware"], 0)
            self.assertIn("getrusage", rows["page-faults"]["caveat"])
            self.assertEqual(rows["instructions"]["simulated"], 400_006)

    def test_a_pmu_that_counts_nothing(self):
        rows = self.answer([count("instructions", 0)])
        self.assertIn("counts nothing", rows["instructions"]["hardware_unavailable"])

    def test_the_rules_of_thumb(self):
        for cycles, misses, expected, unexpected in [
            (2_000_000, 95_000, "memory-bound", "prefetcher"),
            (150_000, 300, "prefetcher", "memory-bound"),
            (2_000_000, 300, "other stalls", "memory-bound"),
            (300_000, 250_000, "share the cache", "IPC"),
        ]:
            self.answer([count("instructions", 400_000), count("cycles", cycles),
                         count("LLC-load-misses", misses)])
            self.assertIn(expected, self.reading)
            self.assertNotIn(unexpected, self.reading)
        self.answer([count("instructions", 4000), count("LLC-load-misses", 1000)])
        self.assertIn("different work", self.reading)
        self.assertNotIn("prefetcher", self.reading)

    def test_doctor_sees_the_same_kernel(self):
        self.pretend("proc/sys/kernel/perf_event_paranoid", 3)
        self.pretend("proc/sys/kernel/yama/ptrace_scope", 3)
        for answers, verdict, text in [
            ([count(event, 1) for event in EVENTS], "ok", "LLC-load-misses"),
            (refusals(errno.EACCES), "warning", "sudo sysctl kernel.perf_event_paranoid=2"),
        ]:
            (self.folder / "answers").write_text("".join(answers))
            output = self.execute(GRINDKIT, "doctor", "--format=json", env=self.env).stdout
            checks = {check["check"]: check for check in json.loads(output)["checks"]}
            self.assertIn(text, checks["hardware counters"]["finding"])
            for name in "hardware counters", "software counters", "counter permission":
                self.assertEqual(checks[name]["verdict"], verdict)
            self.assertEqual(checks["ptrace permission"]["verdict"], "warning")
