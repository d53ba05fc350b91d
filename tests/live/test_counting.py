"""stat on a running process."""

import signal
from pathlib import Path

from attaching import AttachingTest
from harness import GRINDKIT

PAGES = 2000


class Counting(AttachingTest):
    def counts(self, stat, interrupt=True):
        self.document = self.document_of(stat, interrupt)
        return {row["event"]: row["hardware"] for row in self.document["events"]}

    def test_old_and_new_threads_and_children_count_from_the_attachment_on(self):
        pid = self.start_busy("pm")
        stat = self.attach("stat", "--format=json", "-p", pid)
        self.order("moncp")
        counts = self.counts(stat)
        self.assertGreater(counts["task-clock"], 350)
        self.assertLess(counts["task-clock"], 750)
        self.assertAlmostEqual(counts["page-faults"], PAGES + 200, delta=200)
        self.assertEqual((self.document["pid"], self.document["command"]), (pid, ["./busy"]))
        self.assertIsNone(self.program.poll())

    def count_restless(self, times):
        self.compile("restless.c", "-pthread")
        pid = self.start_busy(name="./restless")
        stat = self.attach("stat", "--format=json", "-p", pid, env={
            **self.odd_kernel("restless"), "TARGET": str(pid), "TIMES": str(times)})
        self.program.send_signal(signal.SIGUSR2)
        return self.counts(stat, interrupt=False)

    def test_threads_that_start_during_the_attachment_count_once(self):
        faults = self.count_restless(20)["page-faults"]
        self.assertEqual(faults // 200, 20)
        self.assertNotIn("may lack", str(self.document))

    def test_a_process_that_never_stops_starting_them_gets_a_note(self):
        self.count_restless(1000)
        self.assertIn("The counts may lack 1 thread that started", str(self.document))

    def test_a_sleeper_counts_nothing_for_the_duration(self):
        stat = self.attach("stat", "--format=json", "--duration=1", "-p", self.start_busy())
        self.assertLess(self.counts(stat, interrupt=False)["task-clock"], 5)
        self.assertGreaterEqual(self.document["seconds"], 1)

    def test_it_ends_with_the_process(self):
        stat = self.attach("stat", "-p", self.start_busy("z"))
        self.order("m")
        self.program.stdin.close()
        output = self.output_of(stat, interrupt=False)
        self.assertRegex(output, r"event +hardware\n(.*\n)*task-clock +\d{2,3}\.\d\d msec")
        self.assertIn("The process has ended.", output)

    def test_bad_usage(self):
        pid = self.start_busy()
        thread = max(int(task.name) for task in Path(f"/proc/{pid}/task").iterdir()
                     if int(task.name) != pid)
        for arguments, message in [
            (["-p", pid, "true"], "either -p or a command"), (["-p", "x"], "not a process ID"),
            (["--duration=1", "true"], "add -p PID"), (["-p", pid, "-r2"], "none of -r"),
            (["-p", pid, "--duration=1s"], "--duration must be"),
            (["-p", 2**31 - 1], "there is no process"), (["-p", thread], f"its process, {pid}"),
        ]:
            self.assertIn(message, self.execute(GRINDKIT, "stat", *arguments, status=2).stderr)
