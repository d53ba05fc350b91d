"""Temporary files are private and go away, output is replaced whole, and no shell sees a name."""

import os
import shutil
import signal
import subprocess
import time

from harness import DROP_IN, GRINDKIT, LIBDIR, SOURCE, ProductTest

INPUTS = SOURCE / "tests/fuzz/inputs"
PROFILE = INPUTS / "call-profile/threads"
ENDINGS = [signal.SIGINT, signal.SIGHUP, signal.SIGUSR1, signal.SIGALRM]


def hear_signals():
    """A background job is started with Ctrl-C ignored."""
    for number in ENDINGS:
        signal.signal(number, signal.SIG_DFL)
    os.umask(0)


class ScratchTest(ProductTest):
    def setUp(self):
        super().setUp()
        self.tmp = self.folder / "tmp"
        self.tmp.mkdir()

    def grindkit(self, *arguments, env=None, **options):
        return self.execute(GRINDKIT, *arguments, env={"TMPDIR": self.tmp, **(env or {})},
                            preexec_fn=hear_signals, **options)


class Workspaces(ScratchTest):
    def interrupt(self, number, *arguments):
        with subprocess.Popen(
            [GRINDKIT, *arguments], cwd=self.folder, env={**os.environ, "TMPDIR": str(self.tmp)},
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, preexec_fn=hear_signals,
            start_new_session=True,
        ) as process:
            while not (found := list(self.tmp.glob("grindkit-*"))) and process.poll() is None:
                time.sleep(0.002)
            self.assertEqual(found[0].stat().st_mode & 0o777, 0o700)
            os.killpg(process.pid, number)  # As a terminal does.
            self.assertEqual(process.wait(60), -number)
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_ctrl_c(self):
        self.interrupt(signal.SIGINT, "doctor")
        self.interrupt(signal.SIGINT, "gate", "record", "sleep", "60")
        self.interrupt(signal.SIGINT, "gate", "collect", "--into=results", "sleep", "60")
        self.assertEqual(sorted(os.listdir(self.folder)), ["results", "tmp"])

    def test_other_signals(self):
        for number in ENDINGS:
            self.interrupt(number, "stat", "sleep", "60")


class Drafts(ScratchTest):
    def interrupted(self, *arguments, **options):
        preload = self.compile("interrupter.c", "-shared", "-fPIC", "-D_GNU_SOURCE", name="tmp/so")
        result = self.grindkit(*arguments, env={"LD_PRELOAD": preload}, status=-signal.SIGINT,
                               **options)
        self.assertIn("mode 600\n", result.stderr)
        self.assertEqual(os.listdir(self.tmp), ["so"])

    def test_ctrl_c_leaves_a_whole_file_and_no_draft(self):
        results = f"--from={INPUTS / 'gate-result/memory'}"
        baseline = INPUTS / "baseline/memory"
        for arguments in [("flame", "-o", "out", PROFILE), ("merge", "-o", "out", PROFILE),
                          ("report", "-o", "out", PROFILE),
                          ("gate", "record", "--baseline=out", results),
                          ("gate", "check", f"--baseline={baseline}", results, "--sarif=out")]:
            with self.subTest(arguments):
                out = self.folder / "out"
                self.grindkit(*arguments)
                whole = out.read_bytes()
                out.unlink()
                self.interrupted(*arguments)
                self.assertEqual(sorted(os.listdir(self.folder)), ["out", "tmp"])
                self.assertEqual(out.read_bytes(), whole)
                out.unlink()

    def test_the_copy_of_a_piped_recording(self):
        self.interrupted("annotate", "-", input="PERFILE2" + "x" * 200)

    def test_a_link_and_permissions_stay(self):
        real = self.folder / ("long" * 62)
        real.write_text("old")
        real.chmod(0o640)
        (self.folder / "out").symlink_to(real)
        self.grindkit("merge", "-o", "out", PROFILE)
        self.assertTrue((self.folder / "out").is_symlink())
        self.assertEqual(real.stat().st_mode & 0o777, 0o640)
        self.assertIn("totals:", real.read_text())

    def test_standard_error_is_not_replaced(self):
        log = self.folder / "log"
        log.write_text("earlier\n")
        with log.open("a") as errors:
            self.grindkit("merge", "-o", "/dev/stderr", PROFILE, capture_output=False,
                          stderr=errors)
        self.assertRegex(log.read_text(), r"(?s)^earlier\n.*totals:")


class Shells(ScratchTest):
    NAME = "a b;$(touch ran)`touch ran`'\"&*"

    def test_nothing_links_a_way_to_a_shell(self):
        for program in GRINDKIT, DROP_IN, LIBDIR / "gate-launcher", LIBDIR / "elf-inspector":
            symbols = self.execute("nm", "--dynamic", "--undefined-only", program).stdout
            self.assertRegex(symbols, r" U exit\b")
            self.assertNotRegex(symbols, r" U (system|popen|wordexp)\b")

    def test_commands_get_their_words_as_they_are(self):
        program = shutil.copy(shutil.which("mkdir"), self.folder / self.NAME)
        for number, command in enumerate([["stat"], ["gate", "record"], ["cachesim"]]):
            self.grindkit(*command, program, "-p", f"{number}{self.NAME}")
            self.assertTrue((self.folder / f"{number}{self.NAME}").is_dir())
        self.assertFalse((self.folder / "ran").exists())
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_perf_gets_the_name_as_it_is(self):
        (self.folder / self.NAME).write_bytes(b"PERFILE2" + (16).to_bytes(8, "little"))
        (self.folder / "perf").write_text('#!/bin/sh\nprintf %s "$2" >&2\nexit 1\n')
        (self.folder / "perf").chmod(0o755)
        result = self.grindkit("annotate", self.NAME, status=2,
                               env={"PATH": f"{self.folder}:{os.environ['PATH']}"})
        self.assertIn(f"could not read it: --input={self.NAME}\n", result.stderr)
        self.assertFalse((self.folder / "ran").exists())
