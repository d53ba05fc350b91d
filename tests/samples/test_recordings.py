"""Real recordings of perf, and what happens when perf cannot read one."""

import gzip
import shutil
import unittest

from harness import SANITIZED, SOURCE, ProductTest

BUSY = SOURCE / "tests/live/programs/busy.c"
PERF = shutil.which("perf")


@unittest.skipUnless(PERF, "needs the package linux-perf")
class Recordings(ProductTest):
    def record(self, *options):
        program = self.compile("uneven.c", "-O0", "-fno-omit-frame-pointer", name="un even 2")
        result = self.execute(PERF, "record", "-N", "-B", "-e", "cpu-clock:u", "-F", 999, *options,
                              program, status=None, text=False)
        if result.returncode:
            self.skipTest(f"perf may not record here: {result.stderr[:200]}")
        return result.stdout

    def folded(self, path, inlined="no", **options):
        output = self.execute(SANITIZED, "flame", "--folded", f"--inline={inlined}", path,
                              text=False, **options).stdout
        lines = (line.rsplit(" ", 1) for line in output.decode().splitlines())
        return {stack: int(count) for stack, count in lines}

    def share(self, stacks, part):
        return sum(count for stack, count in stacks.items() if part in stack) / sum(stacks.values())

    def refusal(self, path, **env):
        env["ASAN_OPTIONS"] = "detect_leaks=0"
        return self.execute(SANITIZED, "flame", path, status=2, env=env).stderr

    def test_every_form_of_a_recording_gives_the_same_paths(self):
        name = "a; $(b) c.data"
        self.record("-g", "-o", name)
        stacks = self.folded(name)
        self.assertAlmostEqual(self.share(stacks, "main;heavy;spin"), 0.75, delta=0.15)
        self.assertAlmostEqual(self.share(stacks, "main;light;spin"), 0.25, delta=0.15)

        data = (self.folder / name).read_bytes()
        (self.folder / "tmp").mkdir()
        for content in data, gzip.compress(data):
            self.assertEqual(self.folded("-", input=content, env={"TMPDIR": "tmp"}), stacks)
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])
        with open(self.folder / name, "rb") as file:
            self.assertEqual(self.folded("-", stdin=file), stacks)
        for options in [], ["--header", "--ns"], ["-F", "comm,pid,tid,period,ip,sym,dso"]:
            text = self.execute(PERF, "script", "-i", name, *options, text=False).stdout
            self.assertEqual(self.folded("-", input=text), stacks)

    def test_a_recording_without_chains_written_to_a_pipe(self):
        self.assertGreater(self.share(self.folded("-", input=self.record("-o", "-")), "spin"), 0.8)

    def test_lines_and_inlined_calls_come_from_the_build_that_ran(self):
        flags = "-pthread", "-ldl"
        self.compile(BUSY, *flags)
        for chains in [], ["-g"]:
            result = self.execute(PERF, "record", "-e", "cpu-clock:u", *chains, "-o", "perf.data",
                                  "./busy", input="o", status=None)
            if result.returncode:
                self.skipTest(f"perf may not record here: {result.stderr[:200]}")
            stacks = self.folded("perf.data", "own")
            self.assertGreater(self.share(stacks, "in_old_thread;count_down_[i]"), 0.8)
        line = 1 + BUSY.read_text().split("// The hot line")[0].count("\n")
        for view, wanted in [("--by=line", rf"ms +\d\d+\.\d% .*busy.c:{line} in count_down"),
                             ("--by=thread", r"thread \d+ \(old hand\)"),
                             ("--assembly", r"count_down \[inlined\].*\n(.*\n)*.* ms .*%rax")]:
            self.assertRegex(self.execute(SANITIZED, "annotate", view, "perf.data").stdout, wanted)

        (self.folder / "busy").unlink()
        self.compile(BUSY, *flags, "-O1")
        self.assertEqual(self.folded("perf.data", "own"), stacks)
        shutil.rmtree(self.folder / ".debug")
        result = self.execute(SANITIZED, "annotate", "perf.data")
        self.assertNotIn("count_down", result.stdout)

    def test_refusals(self):
        self.record("-o", "whole")
        data = (self.folder / "whole").read_bytes()
        for content, message in [
            (data[:20], "cut short"), (data[:2000], "cut short"),
            (data[:48] + bytes(8) + data[56:], "unfinished"),
            (data[:16] + bytes(24) + data[40:], "perf script could not read it: ."),
        ]:
            with self.subTest(message):
                (self.folder / "bad").write_bytes(content)
                self.assertRegex(self.refusal("bad"), f"bad: .*{message}")
        self.assertRegex(self.refusal("whole", PATH=self.folder), "whole: reading it takes perf")
