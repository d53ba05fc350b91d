"""top sees the exact counts of a running program, and leaves no trace in its profile."""

import json
import os
import signal
import subprocess
import unittest
from pathlib import Path

from harness import DROP_IN, GRINDKIT
from profiles import read_profile
from watching import WatchingTest, state_of, until, work


class Looks:
    def test_blocked_program_shows_its_counts_so_far(self):
        program = self.start_waiting("100000 read 2000000 read")
        self.assertEqual(next(iter(self.instructions(program.pid).items())), ("work", work(100000)))
        self.feed(program)
        program.stdout.readline()
        self.assertEqual(self.instructions(program.pid)["work"], work(100000, 2000000))
        self.finish(program)

    def test_estimated_cycles_are_those_of_annotate(self):
        program = self.start_waiting("10 read", "--cache-sim=yes")
        options = "--format=json", "--show=est-cycles,TLBm"
        until(lambda: state_of(program) == "S")
        seen = json.loads(self.top("--once", *options, program.pid).stdout)["totals"]
        self.top("--dump", "-o", "dump", program.pid)
        dumped = json.loads(self.execute(GRINDKIT, "annotate", *options, "dump").stdout)
        self.assertEqual(seen, dumped["totals"])
        self.assertIn("TLBm", dumped["cycles_formula"])
        self.finish(program)

    def test_busy_and_blocked_threads(self):
        program = self.start_waiting("10 spin thread 500", "--fair-sched=yes", *self.thread_flags)
        until(lambda: self.instructions(program.pid).get("spin"))
        first, second = self.instructions(program.pid), self.instructions(program.pid)
        self.assertEqual((first["work"], second["work"]), (work(10, 500), work(10, 500)))
        self.assertGreater(second["spin"], first["spin"])
        self.finish(program)

    def run_with_looks(self, steps, looks):
        program = self.start(steps, *self.fragile_flags, stderr=subprocess.PIPE)
        for step in program.stdout:
            for _ in range(looks):
                self.instructions(program.pid)
            if step != "sleep\n":
                self.feed(program)
        self.assertEqual(program.wait(), 0)
        text = (self.folder / "out").read_text() + program.stderr.read()
        return text.replace(f"pid: {program.pid}\n", "").replace(f"=={program.pid}==", "")

    def test_looking_changes_no_byte_of_the_profile_or_the_log(self):
        steps = "1000 read 20 sleep 300 epoll 4"
        self.assertEqual(self.run_with_looks(steps, 2), self.run_with_looks(steps, 0))
        self.assertEqual([path.name for path in self.folder.glob("out*")], ["out"])

    def test_waits_that_a_stop_would_end_run_out_in_time(self):
        program = self.start_waiting("epoll-briefly sigtimedwait")
        top = self.spawn(GRINDKIT, "top", "--interval=0.05", "--rows=1", program.pid)
        self.assertEqual(program.wait(30), 0)
        self.assertGreater(top.communicate()[0].count("so far"), 1)

    def test_dumps_are_whole_profiles_and_zero_nothing(self):
        program = self.start_waiting("10 read 200 read 3000")
        names = [f"{self.tool}.snapshot.{program.pid}.{number}" for number in (1, 2)]
        self.assertEqual(self.top("--dump", program.pid).stdout, f"Profile: {names[0]}\n")
        self.feed(program)
        program.stdout.readline()
        self.top("--dump", program.pid)
        self.assertEqual(self.top("--dump", "-o", "-", program.pid).stdout,
                         (self.folder / names[1]).read_text())
        self.assert_refused("--dump", "-o", "out", program.pid, saying="out: .* has this file open")
        self.assert_refused("--dump", "-o", "no/file", program.pid, saying="no/file: cannot open")
        self.finish(program)
        self.assertEqual(
            [read_profile(self.folder / name).functions["work"]["Ir"] for name in [*names, "out"]],
            [work(10), work(10, 200), work(10, 200, 3000)])
        self.execute(GRINDKIT, "annotate", names[0])


class UnderCachesim(Looks, WatchingTest):
    thread_flags = []
    fragile_flags = ["--explain=yes", "--branch-sim=yes"]


class UnderCallcount(Looks, WatchingTest):
    tool = "callcount"
    thread_flags = ["--separate-threads=yes"]
    fragile_flags = ["--max-paths=20", "--cache-sim=yes"]


class Finding(WatchingTest):
    def test_program_that_has_only_just_been_started(self):
        program = self.spawn(DROP_IN, "-q", "--tool=callgrind", "./patient", "read")
        self.assertRegex(self.top("--once", program.pid).stdout,
                         f"^callcount, process {program.pid}: ./patient read\n")

    def test_pipes_of_another_folder_and_name(self):
        (self.folder / "my pipes").mkdir()
        program = self.start_waiting("7 read", "--vgdb-prefix=my pipes/p",
                                     env={"LOGNAME": "some one", "HOST": "far-on-away"})
        self.assertEqual(self.instructions(program.pid)["work"], work(7))

    def test_traced_child_and_exec(self):
        program = self.start("1 fork 20 read exec 300 read", "--trace-children=yes")
        child = int(program.stdout.readline())
        for rounds in 20, 300:
            program.stdout.readline()
            self.assertEqual(self.instructions(child)["work"], work(rounds))
            self.feed(program)
        self.assertEqual(program.wait(), 0)

    def test_several_onlookers_at_once(self):
        program = self.start_waiting("100000 read")
        onlookers = [self.spawn(GRINDKIT, "top", "--once", program.pid) for _ in range(3)]
        for onlooker in onlookers:
            self.assertRegex(onlooker.communicate()[0], r"200,001 .* work\n")
        self.finish(program)

    def test_without_a_terminal_tables_follow_until_the_end(self):
        program = self.start_waiting("9000000 read 100000 read")
        top = self.spawn(GRINDKIT, "top", "--interval=0.05", "--rows=1", program.pid)
        next(line for line in top.stdout if "in the last" in line)
        self.feed(program)
        row = next(line for line in top.stdout if f"{work(9000000, 100000):,}" in line)
        self.assertGreater(float(row.split("%")[0]), 90)
        row = next(line for line in top.stdout if line.endswith("work\n"))
        self.assertLess(float(row.split("%")[0]), 1)
        self.finish(program)
        self.assertEqual(top.stdout.readlines()[-1], f"Process {program.pid} has ended.\n")
        self.assertEqual(top.wait(), 0)


class Refusals(WatchingTest):
    def test_process_that_has_ended(self):
        process = self.spawn("true")
        until(lambda: state_of(process) == "Z")
        self.assert_refused(process.pid, saying=f"there is no process {process.pid}")

    def test_process_that_is_not_ours(self):
        native = self.spawn("./patient", "read")
        stock = self.spawn(DROP_IN, "-q", "--tool=none", "./patient", "read")
        for process in native, stock:
            result = self.top("--once", "--duration=0.01", process.pid, status=None)
            self.assertRegex(result.stdout + result.stderr, "samples? of process|cannot sample")
            self.finish(process)

    def test_program_without_a_server(self):
        self.assert_refused(self.start_waiting("read", "--vgdb=no").pid, saying="without --vgdb=no")
        program = self.start("fork read")
        self.assert_refused(int(program.stdout.readline()), saying="--trace-children=yes")
        self.finish(program)

    def test_stopped_program_and_its_thread(self):
        program = self.start_waiting("thread 5")
        thread = {int(task.name) for task in Path(f"/proc/{program.pid}/task").iterdir()}
        self.assert_refused(*thread - {program.pid}, saying=f"give its process, {program.pid}")
        program.send_signal(signal.SIGSTOP)
        until(lambda: state_of(program) == "T")
        self.assert_refused(program.pid, saying="is stopped")
        program.send_signal(signal.SIGCONT)
        self.finish(program)

    def test_program_whose_pipes_were_removed_lives_on(self):
        program = self.start_waiting("read", stderr=subprocess.DEVNULL)
        for pipe in self.folder.glob("vgdb-pipe-to-*"):
            pipe.unlink()
        self.assert_refused(program.pid, saying="lost the way to its pipe")
        self.finish(program)

    @unittest.skipUnless(os.geteuid() == 0, "only root can change its user")
    def test_program_that_dropped_privileges_lives_on(self):
        program = self.start_waiting("drop-privileges read", stderr=subprocess.DEVNULL)
        self.assert_refused(program.pid, saying="has changed its user.*--dump-interval")
        self.finish(program)

    def test_bad_usage(self):
        pid = self.start_waiting("read").pid
        for arguments, message in [
            ([], "takes one process ID"),
            (["0"], "not a process ID"),
            (["12x"], "not a process ID"),
            (["99999999999"], "not a process ID"),
            (["--interval=0", pid], "--interval must be"),
            (["--interval=nan", pid], "--interval must be"),
            (["-o", "file", pid], "add that option"),
            (["--format=csv", pid], "needs --once"),
            (["--sort=calls", pid], "there is no column 'calls'"),
            (["--sort=Ir,Dr", pid], "one column"),
        ]:
            self.assert_refused(*arguments, saying=message)
