"""What no tool can run gets its cause, its remedy and a failing status, from every command."""

import itertools
import json
import os
import resource
import signal
from pathlib import Path
from xml.etree import ElementTree

from harness import DROP_IN, GRINDKIT, LIBDIR, STOCK, ProductTest

TOOLS = "memcheck-lite", "cachesim", "callcount"
NO_LEAKS = "no leaks are possible"
EXIT_WITH_5 = 'void _start(void) { __asm__("int $0x80" : : "a"(1), "b"(5)); }'


def limited_to(megabytes):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)}


class DeadEndTest(ProductTest):
    def build(self, text, *flags, compiler="gcc", name="program"):
        self.execute(compiler, *flags, "-xc", "-", "-o", name, input=text)
        return f"./{name}"

    def assert_ends(self, command, pattern, status=1, **options):
        result = self.execute(*command, status=status, **options)
        log = result.stderr + result.stdout
        self.assertRegex(log, f"(?s){pattern}")
        self.assertNotIn(NO_LEAKS, log)
        self.assertLess(len(result.stderr.splitlines()), 40, log)

    def assert_every_command_ends(self, command, pattern, status=1):
        for tool in *TOOLS, "heap":
            self.assert_ends([GRINDKIT, tool, *command], pattern, status)
        self.assert_ends([GRINDKIT, "stat", *command], pattern, status=2)
        self.assert_ends([GRINDKIT, "gate", "record", *command], f"(?i:{pattern})", status=3)

    def doctor(self, program, check, **options):
        output = self.execute(GRINDKIT, "doctor", "--format=json", program, **options).stdout
        (row,) = [row for row in json.loads(output)["checks"] if row["check"] == check]
        return f"{row['verdict']}: {row['finding']}. {row['remedy']}"


class Sanitizers(DeadEndTest):
    def require_clang_s_runtimes(self):
        found = self.execute("clang", "-print-file-name=libclang_rt.msan-x86_64.a").stdout
        if not found.startswith("/"):
            self.skipTest("needs libclang-rt-dev")

    def check(self, compiler, *builds):
        for tool, (option, name, *flags) in zip(itertools.cycle(TOOLS), builds):
            with self.subTest(option=option, flags=flags):
                program = self.build("int main(void) {}", f"-fsanitize={option}", "-s", *flags,
                                     compiler=compiler)
                self.assert_ends([GRINDKIT, tool, program],
                                 f"runtime of {name}Sanitizer.*without -fsanitize={option},")

    def test_gcc_s_runtimes(self):
        self.check("gcc", ("address", "Address"), ("thread", "Thread"),
                   ("address", "Address", "-static-libasan"), ("leak", "Leak", "-static-liblsan"))

    def test_clang_s_runtimes(self):
        self.require_clang_s_runtimes()
        self.check("clang", ("thread", "Thread"), ("memory", "Memory"), ("hwaddress", "HWAddress"))

    def test_every_command_and_doctor(self):
        program = self.build("int main(void) {}", "-fsanitize=leak")
        pattern = "liblsan.* LeakSanitizer, which cannot run.*without -fsanitize=leak"
        self.assert_every_command_ends([program], pattern)
        self.assertRegex(self.doctor(program, "sanitizers", status=2), f"failed: .*{pattern}")

    def test_a_library_that_is_opened_later_in_a_traced_child(self):
        self.build("int get(int *p) { return *p; }", "-shared", "-fPIC", "-fsanitize=address",
                   name="library.so")
        self.assert_ends([DROP_IN, "--trace-children=yes", "--error-exitcode=9", "env",
                          self.compile("greedy.c"), "library", 0], "AddressSanitizer", status=9)

    def test_the_xml_is_whole_and_has_an_error_and_no_pipe_is_left(self):
        program = self.build("int main(void) {}", "-fsanitize=address")
        self.execute(DROP_IN, "--xml=yes", "--xml-file=log", program, status=1,
                     env={"TMPDIR": self.folder})
        self.assertIn("AddressSanitizer", ElementTree.parse(self.folder / "log").findtext("*/what"))
        self.assertEqual(sorted(os.listdir(self.folder)), ["log", "program"])

    def test_ubsan_runs_and_so_does_a_reader_of_the_same_file(self):
        self.require_clang_s_runtimes()
        program = self.compile("greedy.c", "-fsanitize=undefined", "-s", compiler="clang")
        self.execute(GRINDKIT, "cachesim", program, "environment", 7, status=7)
        self.assertRegex(self.doctor(program, "sanitizers"), "^ok")


class Programs32Bit(DeadEndTest):
    PATTERN = "is a 32-bit program.*Build it for x86-64"

    def setUp(self):
        super().setUp()
        self.program = self.build(EXIT_WITH_5, "-m32", "-nostdlib", "-static")

    def test_our_tools_refuse_it(self):
        for tool in *TOOLS, "heap", "stat":
            self.assert_ends([GRINDKIT, tool, self.program], self.PATTERN, status=2)
        self.assert_ends([GRINDKIT, "gate", "record", self.program], "it is a 32-bit", status=3)
        self.assertRegex(self.doctor(self.program, "program", status=2), self.PATTERN)

    def test_so_they_do_as_a_child_or_from_the_stock_launcher(self):
        self.assert_ends([GRINDKIT, "callcount", "--trace-children=yes", "env", self.program],
                         f"grindkit: ./program {self.PATTERN}", status=2)
        self.assert_ends([STOCK, "--tool=cachesim", self.program], self.PATTERN, status=2,
                         env={"VALGRIND_LIB": LIBDIR})
        self.assert_ends([GRINDKIT, "stat", "sh", "-c", "./program 2>/dev/null; true"],
                         self.PATTERN, status=2)

    def test_a_file_that_cannot_be_run_does_not_go_round_in_circles(self):
        (self.folder / "program").chmod(0o644)
        self.assert_ends([GRINDKIT, "cachesim", self.program], "32-bit", status=2)

    def test_the_drop_in_hands_it_to_a_stock_tool(self):
        if not Path("/usr/libexec/valgrind/memcheck-x86-linux").exists():
            self.skipTest("needs a Valgrind for 32 bits")
        env = {"PATH": f"{LIBDIR}/bin:/usr/bin"}
        (self.folder / "script").write_text("#!./program\n")
        (self.folder / "script").chmod(0o755)
        for tool, command in ("Memcheck", self.program), ("Callgrind", "./script"):
            log = self.execute(DROP_IN, f"--tool={tool.lower()}", command, status=5, env=env).stderr
            self.assertIn(f"== {tool}, a ", log)
        self.execute(DROP_IN, "--trace-children=yes", "--log-file=log", "env", self.program,
                     status=5, env=env)
        self.assertRegex((self.folder / "log").read_text(), "(?s)== Memcheck-lite.*== Memcheck, ")
        self.assert_ends([DROP_IN, "--trace-children=yes", "--xml=yes", "--xml-file=xml", "env",
                          self.program], "--trace-children-skip", status=2, env=env)


class Limits(DeadEndTest):
    def setUp(self):
        super().setUp()
        self.program = self.compile("greedy.c")

    def test_too_many_mappings(self):
        self.assert_ends([DROP_IN, self.program, "mappings", 0], "than the 30,000.*Hint: Have it")

    def test_guard_pages(self):
        command = self.program, "guards", 0
        if self.execute(*command, status=None).returncode:
            self.skipTest("Linux before 6.13 has no guard pages")
        self.execute(DROP_IN, *command)
        if "--max-guard-pages" in self.execute(STOCK, "--help").stdout:
            self.assert_ends([DROP_IN, "--max-guard-pages=1000", *command],
                             "more guard pages than.*Hint: Raise --max-guard-pages")

    def test_address_space_that_the_program_needs(self):
        self.assert_every_command_ends([self.program, "terabyte", 1],
                                       "could not map 1,048,576 MB.*Have it reserve less")

    def test_a_break_that_the_program_needs(self):
        self.assert_ends([DROP_IN, self.program, "break", 1], "raise its break.*not with sbrk")
        log = self.execute(GRINDKIT, "callcount", self.program, "small blocks", 1, status=1).stderr
        self.assertIn("brk segment overflow", log)
        self.assertNotIn("Hint:", log)

    def test_success_after_a_refusal_is_a_failure_with_its_reports(self):
        command = self.program, "terabyte", 0
        self.assert_every_command_ends(command, "could not map.* --refused-memory=warn")
        self.assert_ends([DROP_IN, "-q", "--error-exitcode=7", "--tool=callgrind",
                          "--callgrind-out-file=out", self.program, "break", 0], "break", status=7)
        self.assertIn("main", self.execute(GRINDKIT, "annotate", "--function=main", "out").stdout)
        self.assert_ends([DROP_IN, "--xml=yes", "--xml-file=log.xml", *command], "could not map")
        report = ElementTree.parse(self.folder / "log.xml")
        self.assertIn("could not map", report.findtext("error/what"))

    def test_a_program_that_copes_is_left_alone(self):
        warning = "A limit may have cut the run short: the program could not map"
        option, command = "--refused-memory=warn", (self.program, "terabyte", 0)
        for verbosity in [], ["-q"]:
            self.assert_ends([DROP_IN, *verbosity, option, *command],
                             f"Warning: {warning}.*Hint: Have it", status=0)
        for words in ["stat", option], ["gate", "record", f"--tool-option={option}"]:
            self.assert_ends([GRINDKIT, *words, *command], warning, status=0)
        self.assert_ends([DROP_IN, "-q", self.program, "gigabyte", 0],
                         "Warning: A limit may have cut.*ulimit -v", status=0, **limited_to(1050))
        for deed in "less", "nonsense":
            result = self.execute(DROP_IN, "-q", self.program, deed, 4, status=4)
            self.assertEqual(result.stderr, "")

    def test_static_data_where_valgrind_lies(self):
        program = self.build("char table[1500 << 20]; int main(void) { return table[1]; }")
        pattern = "has 1,500 MB of code and static data.*Allocate its largest arrays"
        self.assert_every_command_ends([program], pattern, status=2)
        self.assertRegex(self.doctor(program, "program", status=2), f"failed: .*{pattern}")
        self.execute(DROP_IN, self.build("char table[1000 << 20]; int main(void) {}"))

    def test_static_data_in_a_child(self):
        program = self.build("char table[1500 << 20]; int main(void) { return table[1]; }")
        pattern = "has 1,500 MB of code and static data.*Allocate its largest arrays"
        self.assert_ends([DROP_IN, "--trace-children=yes", "env", program], pattern)
        self.assert_ends([GRINDKIT, "stat", "sh", "-c", f"{program}; true"], pattern, status=2)
        self.execute(DROP_IN, "env", program)

    def test_static_data_that_fits_below_some_cores_only(self):
        program = self.build("char table[1380 << 20]; int main(void) {}", "-pie", "-fpie")
        if self.execute(STOCK, "--tool=none", program, status=None).returncode:
            self.assert_ends([DROP_IN, program], "Allocate its largest arrays", status=2)
        else:
            self.execute(DROP_IN, program)

    def test_any_limit_on_the_address_space(self):
        for tool in TOOLS:
            for megabytes, status in (50, 2), (1000, 1):
                self.assert_ends([GRINDKIT, tool, self.program, "heap", 1],
                                 "out of memory: ulimit -v allows.*ulimit -v unlimited", status,
                                 **limited_to(megabytes))
        self.assertRegex(self.doctor("true", "address space", **limited_to(4000)),
                         "warning: ulimit -v allows 4,000 MB")


class OldCore(DeadEndTest):
    def test_only_an_older_core_points_to_the_bundle(self):
        version = self.execute(STOCK, "--version").stdout.split("-")[1]
        is_older = [*map(int, version.split(".")[:3])] < [3, 27, 1]
        program = self.compile("greedy.c")
        for deed, status in ("call", 0), ("instruction", -signal.SIGILL):
            log = self.execute(GRINDKIT, "cachesim", "-q", program, deed, 0, status=status).stderr
            self.assertEqual(log.count("bundle carries a newer Valgrind"), is_older, log)
        report = self.execute(GRINDKIT, "gate", "record", program, "call", 0).stdout
        self.assertEqual("does not know system call 999" in report, is_older, report)
