"""What the core alone would refuse a program: many threads, exec of itself, lower limits, spawn."""

import os
import re
import shutil
import subprocess

from harness import DROP_IN, STOCK, ProductTest, needs

TOOLS = "memcheck-lite", "cachesim", "callcount"
TRACING = "--trace-children=no", "--trace-children=yes"


class System(ProductTest):
    def under(self, tool, *arguments, **options):
        strict = ["--error-exitcode=9", "--leak-check=full"] * (tool == "memcheck-lite")
        return self.run_tool(tool, "-q", *strict, *arguments, **options)

    def write_program(self, name, text):
        (self.folder / name).write_bytes(text)
        (self.folder / name).chmod(0o755)


class Threads(System):
    def test_a_crowd_needs_no_option_and_no_megabyte_for_each(self):
        program = self.compile("crowd.c", "-pthread")
        for tool, tuned, threads in zip(TOOLS, ("yes", "no", "yes"), (600, 600, 1100)):
            with self.subTest(tool):
                result = self.execute(DROP_IN, f"--tool={tool}", f"--tuned-code={tuned}", "-q",
                                      program, threads)
                self.assertEqual(result.stderr, "")
                self.assertLess(int(result.stdout), threads * 600)
        profile, = self.folder.glob("callcount.out.*")
        self.assertRegex(profile.read_text(), r"\ncalls=2200 11\b")

    def test_more_than_the_option_allows_is_a_clear_end(self):
        program = self.compile("crowd.c", "-pthread")
        self.under("cachesim", "--max-threads=10", program, 8)
        log = self.under("cachesim", "--max-threads=10", program, 9, status=1).stderr
        self.assertRegex(log, "more than 9 threads at once.*\n.*raise --max-threads")
        self.assertLess(log.count("\n"), 5)

    def test_vgdb_finds_all_of_them(self):
        program = self.compile("crowd.c", "-pthread")
        command = DROP_IN, "--tool=callgrind", "-q", program, "20", "hold"
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE) as run:
            run.stdout.readline()
            for _ in range(20):  # Until all wait in the kernel, and vgdb has to stop them.
                answer = self.execute(STOCK.with_name("vgdb"), "-d", f"--pid={run.pid}", "status")
                if "found tid 1 " in answer.stderr:
                    break
            run.communicate(b".")
        self.assertEqual(len(re.findall(r"(?m)^function-\d+-\d+: meet$", answer.stdout)), 20)
        self.assertIn("found tid 21 ", answer.stderr)
        self.assertEqual(run.returncode, 0)


@needs("liburing.so")
class Rings(System):
    def test_threads_and_signals_go_on_during_a_wait(self):
        program = self.compile("ring_wait.c", "-pthread", "-luring")
        if self.execute(program, status=None).returncode == 77:
            self.skipTest("the kernel refuses io_uring")
        for tool in TOOLS:
            self.assertEqual(self.under(tool, program).stderr, "")


class ExecOfItself(System):
    def test_each_spelling(self):
        (self.folder / "below").mkdir()
        os.symlink("/proc/self/exe", self.folder / "link")
        os.symlink("../link", self.folder / "below/next")
        self.write_program("script", f"#!{self.folder}/again\n".encode())
        ways = ("/proc/self/exe", "/proc/thread-self/exe", "//proc/./self//exe", "pid", "task",
                "parent", "at", "descriptor", "next", "deleted")
        for index, command in enumerate([("./script",), *(("./again", way) for way in ways)]):
            for tracing in TRACING:
                with self.subTest(command=command, tracing=tracing):
                    self.compile("again.c", "-static")
                    result = self.under(TOOLS[index % len(TOOLS)], "-v", tracing, *command)
                    self.assertEqual(result.stdout, "again\n")
                    self.assertEqual(len(re.findall("== Command: ", result.stderr)),
                                     1 + TRACING.index(tracing))


class Limits(System):
    def test_lower_limits_of_open_files_hold_and_pass_through_exec(self):
        program = self.compile("file_limits.c")
        native = self.execute(program).stdout
        self.assertEqual(native.count("last: 39\n"), 2)
        for tool in TOOLS:
            for tracing in TRACING:
                with self.subTest(tool=tool, tracing=tracing):
                    self.assertEqual(self.under(tool, tracing, program).stdout, native)


class Spawn(System):
    def make_cases(self):
        """Returns the cases of spawner.c."""
        files = {"no-interpreter": b"#!/missing\n", "crlf": b"#! /bin/sh\r\n", "empty": b"",
                 "loop": b"#!./loop\n", "locked": b"", "locked-interpreter": b"#!./locked\n",
                 "fine": b"#! /bin/sh -e\nexit 3\n"}
        for name, text in files.items():
            self.write_program(name, text)
        (self.folder / "locked").chmod(0o644)
        self.compile("again.c", "-Wl,--dynamic-linker=/missing", name="no-loader")
        names = [*files, "no-loader", "missing", ""]
        if tuple(map(int, re.findall(r"\d+", os.uname().release)[:2])) >= (6, 8):
            names.append(os.path.basename(shutil.copy("/bin/true", self.folder / "busy")))
        return ["open", "dup2", "chdir", "group", "long-argument", "longest-argument",
                "many-arguments", "missing", "true", *(f"./{name}" for name in names)]

    def test_the_caller_hears_each_failure(self):
        command = self.compile("spawner.c"), *self.make_cases()
        native = self.execute(*command).stdout
        self.assertEqual(native.count("Success"), 3)
        for tool, tracing in zip((*TOOLS, "memcheck-lite"), TRACING * 2):
            with self.subTest(tool=tool, tracing=tracing):
                result = self.under(tool, tracing, *command)
                self.assertEqual(result.stdout, native)
                self.assertNotIn("lost", result.stderr)
