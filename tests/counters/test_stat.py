"""grindkit stat on this machine: the real system call, and the runs that it makes."""

import csv
import os
import pty
import signal
import subprocess
import time

from counting import StatTest, column, report
from harness import GRINDKIT


class Counts(StatTest):
    def test_the_simulated_column(self):
        # With no hardware count beside it, a figure is the same on every processor.
        rows = self.stat("--perf-stat=-", self.compile("sweep.S", "-nostdlib", "-static"),
                         input=report("1 page-faults"))
        simulated = column(rows, "simulated")
        self.assertLess(simulated.pop("branch-misses"), 20)
        self.assertIn(simulated.pop("cache-references") - 100_001, (1, 2))  # The code's lines.
        self.assertIn(simulated.pop("cache-misses") - 100_001, (1, 2))
        self.assertEqual(simulated, {
            "instructions": 400_006, "branches": 100_000, "L1-dcache-loads": 100_000,
            "L1-dcache-load-misses": 100_000, "L1-dcache-stores": 1, "LLC-loads": 100_000,
            "LLC-load-misses": 100_000})
        self.assertEqual((self.document["format"], self.document["version"]), ("grindkit stat", 1))
        for row in self.stat("true").values():
            self.assertNotEqual(row["hardware"] is None, row["hardware_unavailable"] is None)

    def test_threads_and_children_count_in_both_columns(self):
        toucher = self.compile("toucher.c", "-O1", "-pthread")
        few, many = (self.stat("sh", "-c", f"{toucher} {pages}; true") for pages in (1000, 3000))

        def growth(event, key):
            return many[event][key] - few[event][key]

        self.assertAlmostEqual(growth("page-faults", "hardware"), 4000, delta=100)
        self.assertAlmostEqual(growth("L1-dcache-stores", "simulated"), 4000, delta=500)
        self.assertGreaterEqual(few["context-switches"]["hardware"], 40)
        self.assertGreater(few["task-clock"]["hardware"], 0)

    def test_the_caches_are_the_hosts_unless_named(self):
        self.stat("true", env={"VALGRIND_OPTS": "--cache-sim=no --D1=1024,2,64"})
        host = self.execute(GRINDKIT, "cachesim", "--cpu=host", "--cachesim-out-file=/dev/stdout",
                            "true", status=None)
        if host.returncode == 0:
            self.assertEqual([f"desc: {cache}" for cache in self.document["caches"]],
                             [line for line in host.stdout.splitlines() if " cache: " in line])
        self.stat("--cpu=zen2", "--D1=4096,2,64", "true")
        self.assertEqual([cache.split()[2] for cache in self.document["caches"]],
                         ["32768", "4096", "16777216"])

    def test_the_other_formats(self):
        sweep = self.compile("sweep.S", "-nostdlib", "-static")
        text = self.execute(GRINDKIT, "stat", sweep, "\033[2J").stdout
        self.assertRegex(text, r"\ninstructions +\S+ +400,006")
        self.assertRegex(text, r"\ntask-clock +[\d.]+ msec")
        self.assertIn("rule of thumb", text)
        self.assertNotIn("\033", text)
        table = self.execute(GRINDKIT, "stat", "--format=csv", sweep).stdout
        self.assertEqual(next(csv.DictReader(table.splitlines()))["simulated"], "400006")


class Runs(StatTest):
    def test_every_run_gets_the_same_input(self):
        text = "".join(f"{number}\n" for number in range(50_000))
        (self.folder / "input").write_text(text)
        with open(self.folder / "input") as file:
            for source in {"input": text}, {"stdin": file}:
                self.stat("-r2", "sh", "-c", "cat >>seen", **source)
                self.assertEqual((self.folder / "seen").read_text(), text * 3)
                (self.folder / "seen").unlink()

    def test_what_is_typed_is_repeated_with_its_end(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"typed\n\x04")
        self.stat("sh", "-c", "cat >>seen", stdin=terminal)
        self.assertEqual((self.folder / "seen").read_text(), "typed\n" * 2)

    def test_output_shows_once_and_stays_out_of_json(self):
        command = "sh", "-c", "echo $((6 * 7))out; echo $((6 * 7))err >&2"
        result = self.execute(GRINDKIT, "stat", *command)
        self.assertEqual((result.stdout.count("42out"), result.stderr), (1, "42err\n"))
        self.stat(*command)
        self.assertEqual(sorted(self.errors.split()), ["42err", "42out"])

    def test_endings_are_reported(self):
        self.stat("sh", "-c", "exit 3")
        self.assertIn("The command exited with status 3.", self.notes)
        self.stat("mkdir", "once")
        self.assertIn("Under cachesim the command exited with status 1, unlike", self.notes)

    def test_a_killed_process_is_noted(self):
        self.stat("sh", "-c", "(kill -9 $$); true")
        self.assertIn("lack the work of 1 program that was killed", self.notes)

    def test_bad_usage_runs_nothing(self):
        for *arguments, message in [
            ("no command",),
            ("absent", "cannot run absent: No such file"),
            ("-r", "0", "touch", "ran", "-r must be a whole number"),
            ("--D1=7", "touch", "ran", "--D1=7"),
            ("--format=xml", "touch", "ran", "--format"),
            ("--perf-stat=absent", "touch", "ran", "absent: cannot open"),
            ("--pmu=zen", "touch", "ran", "a native run counts on this one"),
            ("--perf-stat=absent", "--pmu=z80", "touch", "ran", "before-zen"),
            ("--perf-stat=absent", "-r2", "touch", "ran", "give -r to perf stat"),
        ]:
            self.assertIn(message, self.execute(GRINDKIT, "stat", *arguments, status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_interruption_leaves_nothing_behind(self):
        (self.folder / "tmp").mkdir()
        with subprocess.Popen(
            [GRINDKIT, "stat", "sh", "-c", "touch started; sleep 60"], cwd=self.folder,
            env={**os.environ, "TMPDIR": str(self.folder / "tmp")}, stdin=subprocess.DEVNULL,
        ) as process:
            while not (self.folder / "started").exists() and process.poll() is None:
                time.sleep(0.02)
            self.assertEqual(len(list((self.folder / "tmp").iterdir())), 1)
            process.terminate()
            self.assertEqual(process.wait(30), -signal.SIGTERM)
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])
