"""Where the profile goes, and what happens when it cannot."""

import os
import signal
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

from profiler_case import STOCK_READERS, Scenarios, for_each_profiler, work, work_in
from profiles import split_profiles

FAMILY = "10 fork 200 end exec 3000"
FAMILY_WORK = [work(200), work(10), work(3000)]


def work_in_stream(text):
    return [work_in(profile) for profile in split_profiles(text)]


@for_each_profiler
class Destinations(Scenarios):
    def test_unopenable_path_stops_the_run_before_the_program(self):
        causes = {
            "missing/out": "No such file or directory",
            str(self.folder): "Is a directory",
            "/dev/fd/77": "Bad file descriptor",
            "/dev/fd/0": "Bad file descriptor",
        }
        for path, cause in causes.items():
            with self.subTest(path):
                result = self.act("say ran", out=path, status=1, input="")
                self.assertEqual(result.stdout, "")
                self.assertIn(f"{path}: {cause}", result.stderr)

    def test_malformed_name_stops_the_run_before_the_program(self):
        for name in "out.%p.%z", "out%", "%q{NO_SUCH_VARIABLE}":
            with self.subTest(name):
                result = self.act("say ran", out=name, status=1)
                self.assertEqual(result.stdout, "")
                self.assertIn(f"--{self.tool}-out-file", result.stderr)

    def test_longer_old_file_is_replaced_through_a_link(self):
        (self.folder / "target").write_text("old\n" * 100_000)
        (self.folder / "out").symlink_to("target")
        self.act("10")
        self.assertEqual(self.work_in_file("target"), work(10))
        self.execute(STOCK_READERS[self.tool], "target")

    def test_full_disk(self):
        for steps in "10", "10 exec 200", f"10 raise {signal.SIGTERM:d}":
            with self.subTest(steps):
                log = self.act(steps, out="/dev/full", status=1).stderr
                self.assertIn("cannot write /dev/full: No space left on device", log)

    def test_file_size_limit(self):
        log = self.act("limit-file-size 1000", status=1).stderr
        self.assertIn(f"cannot write {self.folder}/out: File too large", log)
        self.assert_no_reader_accepts(self.folder / "out")

    def test_file_size_limit_sends_a_child_no_signal(self):
        result = self.act("limit-file-size 0 fork 1000000 say ran end", status=1)
        self.assertEqual(result.stdout, "ran\nchild ended with wait status 256\n")

    def test_pipe_without_a_reader(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        log = self.act("10", out=f"/dev/fd/{writer}", pass_fds=[writer], status=1).stderr
        self.assertIn(f"cannot write /dev/fd/{writer}: Broken pipe", log)

    def test_device_is_written_in_place(self):
        controller, terminal = os.openpty()
        name = os.ttyname(terminal)
        with subprocess.Popen(
            ["sed", "-E", r"s/\r//; /^(summary|totals):/q"],
            stdin=controller,
            stdout=subprocess.PIPE,
            text=True,
        ) as reader, ThreadPoolExecutor() as pool:
            received = pool.submit(reader.stdout.read)
            try:
                self.act("10", out=name)
                self.assertTrue(stat.S_ISCHR(os.stat(name).st_mode))
            finally:
                os.close(terminal)
                os.close(controller)
            self.assertEqual(work_in_stream(received.result()), [work(10)])

    def test_named_pipe_gets_every_process_in_turn(self):
        pipe = self.folder / "out"
        os.mkfifo(pipe)
        with open(self.folder / "received", "w") as received:
            reader = subprocess.Popen(["cat", pipe], stdout=received)
        self.addCleanup(reader.kill)
        self.act(FAMILY, "--trace-children=yes")
        reader.wait()
        self.assertEqual(work_in_stream((self.folder / "received").read_text()), FAMILY_WORK)
        self.assertEqual(list(self.folder.glob("out*")), [pipe])
        self.assertTrue(pipe.is_fifo())

    def test_processes_that_end_together_do_not_mix_in_a_small_non_blocking_pipe(self):
        text = self.act("unblock-stdout 1 detach 20 detach 300 detach 4000", out="/dev/fd/1").stdout
        self.assertEqual(sorted(work_in_stream(text)), [work(1), work(20), work(300), work(4000)])

    def test_program_and_profiles_share_redirected_output(self):
        with open(self.folder / "both", "w") as both:
            steps = "say first 10 fork 200 end say second"
            self.act(steps, out="/dev/stdout", capture_output=False, stdout=both)
        lines = (self.folder / "both").read_text().splitlines(keepends=True)
        lines.remove("first\n")
        lines.remove("second\n")
        self.assertEqual(work_in_stream("".join(lines)), [work(200), work(10)])

    def test_sigkill_leaves_no_profile_not_even_an_old_one(self):
        self.act("10")
        self.act("10 system 'kill -KILL $PPID'", status=-signal.SIGKILL)
        self.assert_no_reader_accepts(self.folder / "out")

    def test_file_cut_short_while_it_is_written(self):
        """A size limit stops the writing at a chosen byte, and so leaves what SIGKILL would."""
        path = self.folder / "out"
        self.act("limit-file-size 99999999")
        whole = path.read_text()
        for size in 20, len(whole) // 2, len(whole) - 40:  # Runs differ by a few digits.
            with self.subTest(size):
                self.act(f"limit-file-size {size:08}", status=1)
                self.assertEqual(path.stat().st_size, size)
                self.assertNotIn("events:", path.read_text())
                self.assert_no_reader_accepts(path)
