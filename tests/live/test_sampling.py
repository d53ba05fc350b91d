"""top on a process that runs under no tool, and on the machine."""

import os
import resource
import shutil
import signal
from pathlib import Path

from attaching import BUSY, BUSY_FLAGS, AttachingTest
from harness import GRINDKIT
from watching import state_of, until

HOT_LINE = 1 + BUSY.read_text().split("// The hot line")[0].count("\n")
NOBODY = 65534


class SamplingTest(AttachingTest):
    def sample(self, *options, oddity="no-counters"):
        """The clock is what the tests know the answers in."""
        return self.attach("top", "--once", "--duration=1000", "--format=json", "--rows=all",
                           *options, env=self.odd_kernel(oddity))

    def costs(self, top, interrupt=True):
        self.document = self.document_of(top, interrupt)
        self.rows = {row["function"]: row for row in self.document["functions"]}
        return {name: row[next(iter(self.document["totals"]))] for name, row in self.rows.items()}


class Process(SamplingTest):
    def test_all_threads_children_and_libraries_are_followed(self):
        self.compile(BUSY, "-shared", "-fPIC", "-DLIBRARY", name="library.so")
        top = self.sample("--inline=no", "-p", self.start_busy("m"))
        self.order("monncl")
        self.program.stdin.close()
        costs = self.costs(top, interrupt=False)
        for name in "in_main", "in_old_thread", "in_child", "in_library":
            self.assert_pieces(costs[name])
        self.assert_pieces(costs["in_new_thread"], 2)
        self.assertEqual(self.rows["in_library"]["object"], str(self.folder / "library.so"))
        self.assertEqual((self.document["tool"], self.document["command"]), (None, "./busy"))
        self.assertEqual(self.document["lost_samples"], 0)

    def test_inlined_functions_lines_and_callers(self):
        top = self.sample("-g", "--inline=own", self.start_busy())
        self.order("mo")
        self.assert_pieces(self.costs(top)["count_down [inlined]"], 2)
        self.assertEqual(self.rows["count_down [inlined]"]["line"], f"{BUSY}:{HOT_LINE}")
        for caller in "in_main", "obey", "old_thread":
            self.assert_pieces(next(cost for key, cost in self.rows[caller].items()
                                    if key.startswith("inclusive")))

    def test_the_names_are_those_of_the_build_that_runs(self):
        """Its symbols are in a separate file, and another build has taken its path."""
        self.execute("objcopy", "--only-keep-debug", "busy", "busy.debug")
        self.execute("objcopy", "--strip-all", "--add-gnu-debuglink=busy.debug", "busy")
        self.compile(BUSY, *BUSY_FLAGS, "-Din_main=in_other", "-no-pie", name="other")
        pid = self.start_busy()
        (self.folder / "other").rename(self.folder / "busy")
        top = self.sample("--inline=no", pid)
        self.order("mm")
        self.assert_pieces(self.costs(top)["in_main"], 2)

    def test_exec_brings_other_names(self):
        self.compile(BUSY, *BUSY_FLAGS, "-Din_main=in_other", "-no-pie", name="other")
        top = self.sample("--inline=no", self.start_busy())
        self.order("mxm")
        costs = self.costs(top)
        self.assert_pieces(costs["in_main"])
        self.assert_pieces(costs["in_other"])

    def test_a_process_whose_first_thread_has_ended(self):
        pid = self.start_busy("z")
        until(lambda: state_of(self.program) == "Z")
        top = self.sample("--inline=no", pid)
        self.order("m")
        self.assert_pieces(self.costs(top)["in_main"])

    def test_lost_samples_are_told_of(self):
        pid = self.start_busy("1")
        frequency = min(25000, int(Path("/proc/sys/kernel/perf_event_max_sample_rate").read_text()))
        for work_afterwards, note in ("", "an unknown number of"), ("m", r"[\d,]{3,}"):
            top = self.sample("-g", f"--frequency={frequency}", pid)
            top.send_signal(signal.SIGSTOP)
            self.order("m" * (100000 // frequency))
            until(lambda: state_of(self.program) == "S")
            top.send_signal(signal.SIGCONT)
            until(lambda: state_of(top) == "S")
            self.order(work_afterwards * 3)
            self.costs(top)
            self.assertRegex("\n".join(self.document["notes"]), f"Lost: {note} samples")
            self.assertEqual(self.document["lost_samples"] > 0, bool(work_afterwards))

    def test_cycles_are_taken_where_they_are_counted_and_the_kernel_where_it_may_be(self):
        pid = self.start_busy()
        for oddity, event in ("cycles", "self:cycles(:u)?$"), ("user-only", "self:cpu-clock:u$"):
            top = self.sample("--inline=no", pid, oddity=oddity)
            self.order("m")
            self.assert_pieces(self.costs(top)["in_main"])
            self.assertRegex(*self.document["totals"], event)
        self.assertRegex(*self.document["notes"], "kernel is left out.*perf_event_paranoid=1")

    def test_tables_follow_one_another_until_the_end(self):
        top = self.attach("top", "--interval=0.2", self.start_busy())
        self.order("mm")
        self.program.stdin.close()
        output = self.output_of(top, interrupt=False)
        last = output[output.rindex("samples of process"):]
        self.assertRegex(last, rf"% +busy +busy.c:{HOT_LINE} +count_down \[inlined\]\n")
        self.assertTrue(last.endswith(f"Process {self.program.pid} has ended.\n"))

    def test_a_dump_is_a_profile_with_threads_and_paths(self):
        top = self.attach("top", "--dump", "-g", "--duration=1000", self.start_busy())
        self.order("opp")  # The kernel has no addresses to keep.
        name = self.output_of(top).removeprefix("Profile: ").strip()
        self.assertIn("old_thread;in_old_thread;count_down_[i]",
                      self.execute(GRINDKIT, "flame", "--folded", name).stdout)
        threads = self.execute(GRINDKIT, "annotate", "--by=thread", name).stdout
        self.assertRegex(threads, r"thread \d+ \(old hand\)")
        self.assertNotIn("Merged", threads)


class Machine(SamplingTest):
    def test_a_process_that_starts_later_is_seen(self):
        self.compile(BUSY, *BUSY_FLAGS, "-Din_main=in_other", "-no-pie", name="other")
        top = self.sample("-a", "--inline=no")
        self.start_busy("m", "./other")
        self.costs(top)
        self.assertIsNone(self.document["pid"])
        self.assert_pieces(*(row[next(iter(self.document["totals"]))]
                             for row in self.document["functions"]
                             if row["object"] == str(self.folder / "other")
                             and row["function"].startswith("in_other")))


class Refusals(AttachingTest):
    def refusals(self, pid, program=GRINDKIT, **options):
        for command in ["top", "--once"], ["stat", "--duration=0.01"]:
            result = self.execute(program, *command, "-p", pid, status=2, **options)
            self.assertEqual(result.stdout, "")
            yield result.stderr

    def test_each_gets_its_remedy(self):
        pid = self.start_busy("i")
        for oddity, remedy in ("forbidden", "PERFMON|sysctl"), ("missing", "grindkit callcount"):
            for message in self.refusals(pid, env=self.odd_kernel(oddity)):
                self.assertRegex(message, f"cannot (sample|count) process {pid}: .*({remedy})")
        self.output_of(self.attach("stat", "-p", pid))
        self.assertIn("ulimit -l", self.top(pid, env=self.odd_kernel("no-memory"), status=2).stderr)
        for message in self.refusals(
                pid, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (30, 30))):
            self.assertRegex(message, "more than the 30 open files .*ulimit -Hn")

    def test_a_low_soft_limit_of_files_is_raised(self):
        pid = self.start_busy("i")
        self.output_of(self.attach("stat", "-p", pid))
        limits = 30, resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        self.top("--once", "--duration=0.01", pid,
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limits))

    def test_a_process_that_is_not_the_users(self):
        """One that is not dumpable is guarded as another user's is."""
        pid = self.start_busy()
        self.output_of(self.attach("stat", "-p", pid))
        self.order("s")
        self.folder.chmod(0o755)
        options = {"user": NOBODY} if os.geteuid() == 0 else {}
        for message in self.refusals(pid, shutil.copy(GRINDKIT, self.folder), **options):
            self.assertRegex(message, "another user.*sudo")

    def test_bad_usage(self):
        pid = self.start_busy()
        self.assert_refused("-a", pid, saying="one process ID, or -a")
        self.assert_refused("--frequency=0", pid, saying="--frequency must be")
        self.assert_refused("--duration=-1", pid, saying="--duration must be")
        self.assert_refused("-g", self.start_waiting("read").pid, saying="runs under cachesim")
