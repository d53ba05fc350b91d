"""Other allocators, other ways of linking, other languages, and a debugger."""

import platform
import re
import subprocess
from pathlib import Path

from checking import ACCESSES_ONLY, HEAP_ONLY, HERE, CheckingTest, functions_of
from harness import DROP_IN, STOCK, TIMEOUT_SECONDS


class Programs(CheckingTest):
    def test_routines_give_what_the_library_s_own_give(self):
        for linking in "-pie", "-static":
            program = self.compile("routines.c", "-w", "-fno-builtin", linking)
            run = self.check("-q", program)
            self.assertEqual(run.stderr, "")
            self.assertEqual(run.stdout, self.execute(program).stdout)

    def test_static_programs_find_overruns_in_routines(self):
        program = self.compile("../cases/overflow_in_libc.c", "-w", "-fno-builtin", "-static")
        self.assertEqual(len(self.report(program).errors), 7)

    def test_each_allocator_and_way_of_linking(self):
        for flags, options in [
            (["-static"], []),
            (["-static-pie"], []),
            (["-no-pie", "-static-libstdc++"], []),
            (["-l:libjemalloc.so.2"], []),
            (["-l:libjemalloc.so.2"], ["--soname-synonyms=somalloc=*jemalloc*"]),
            (["-l:libtcmalloc_minimal.so.4"], []),
            (["-l:libtcmalloc_minimal.so.4"], ["--soname-synonyms=somalloc=*tcmalloc*"]),
        ]:
            with self.subTest(flags=flags, options=options):
                report = self.report(*options, self.compile("families.cpp", "-w", *flags))
                self.assertEqual([functions_of(error.find("stack"))[0] for error in report.errors],
                                 ["overflow"])
                ours = [leak.findtext("xwhat/leakedbytes") for leak in report.leaks
                        if "main" in functions_of(leak.find("stack"))]
                self.assertEqual(ours, ["100"])

    def test_a_program_s_own_operators_run(self):
        library = self.compile("own_operators.cpp", "-w", "-DWITHOUT_MAIN", "-shared", "-fpic",
                               name="libown.so")
        for flags in ([], ["-O2", "-s"], ["-DWITHOUT_OPERATORS", library], ["-static", "-g0"],
                      ["-static-libstdc++", "-DCONFORMING"]):
            with self.subTest(flags=flags):
                program = self.compile("own_operators.cpp", "-w", *flags)
                self.assertEqual(self.check("-q", program).stdout, "4 2\n")
                report = self.report(program)
                self.assertEqual(report.kinds(), ["InvalidWrite"])
                self.assertRegex(report.leak_totals(), "^definite=116 ")

    def test_a_linked_in_library_s_operators_still_show_mismatches(self):
        for linking in "-static", "-static-libstdc++":
            program = self.compile("../cases/mismatched_free.cpp", "-w", linking)
            self.assertIn("MismatchedFree", self.report(program).kinds())

    def test_a_large_block_costs_few_pages(self):
        if [int(part) for part in re.findall(r"\d+", platform.release())[:2]] < [5, 13]:
            self.skipTest("Linux before 5.13 cannot copy a mapping of a file")
        program = self.compile("scratch_buffers.c")
        for mode in [], [ACCESSES_ONLY]:
            faults = self.check("-q", *mode, program, 5, 16, 64, 1000).stdout.split()
            self.assertEqual([int(count) < 8 for count in faults], [True] * 4, faults)

    def test_a_static_program_may_load_libraries(self):
        program = self.compile("../cases/clean_dlopen_origin.c", "-w", "-static")
        self.assertEqual(self.report(program).errors, [])

    def test_the_loader_may_be_run_by_hand(self):
        program = self.compile("families.cpp", "-w")
        self.assertEqual(self.report("/lib64/ld-linux-x86-64.so.2", program).kinds(),
                         ["InvalidWrite"])

    def test_stacks_are_those_of_the_core_s_unwinder(self):
        for flags in ["-O0"], ["-O2"], ["-O0", "-g0", "-fno-asynchronous-unwind-tables"]:
            program = self.compile("frames.c", "-w", "-pthread", *flags)
            stacks = []
            for tool in "memcheck", "memcheck-lite":
                log = self.run_tool(tool, "-q", "--leak-check=full", "--undef-value-errors=no",
                                    program).stderr
                stacks.append(re.findall(r"(?:at|by) 0x\w+: (\w+)", log))
            self.assertIn("coroutine", stacks[0])
            self.assertEqual(*stacks)

    def test_rust(self):
        self.execute("rustc", "-g", HERE / "programs/faulty.rs", "-o", "faulty",
                     env={"HOME": Path.home()})
        report = self.report("./faulty")
        error, = report.errors
        self.assertIn("faulty::read_freed", functions_of(error.find("stack")))
        self.assertRegex(report.leak_totals(), "^definite=123 indirect=0")

    def test_rust_s_tables_are_reachable_unless_they_are_lost(self):
        self.execute("rustc", "-g", HERE / "programs/tables.rs", "-o", "tables",
                     env={"HOME": Path.home()})

        def tables(*options):
            return [leak.findtext("kind") for leak in self.report(*options, "./tables").leaks
                    if any("hashbrown" in name for name in functions_of(leak.find("stack")))]

        self.assertEqual(tables(), ["Leak_DefinitelyLost"])
        self.assertEqual(tables(HEAP_ONLY), ["Leak_DefinitelyLost"])
        self.assertIn("Leak_PossiblyLost", tables("--leak-check-heuristics=newarray"))

    def test_gdb_stops_at_the_error_and_runs_monitor_commands(self):
        scenes = self.compile("scenes.c", "-w", "-rdynamic", "-pthread")
        prefix = f"--vgdb-prefix={self.folder}/pipe"
        server = subprocess.Popen([DROP_IN, "-q", "--vgdb-error=1", prefix, scenes, "everything"],
                                  stderr=subprocess.PIPE, text=True)
        self.addCleanup(server.stderr.close)
        self.addCleanup(server.wait, TIMEOUT_SECONDS)
        self.addCleanup(server.kill)
        next(line for line in server.stderr if "vgdb me" in line)
        commands = [f"target remote | {STOCK.parent}/vgdb --wait=60 --max-invoke-ms=0 {prefix}",
                    "print i", "continue",
                    "monitor leak_check full reachable any", "monitor block_list 1..9",
                    'eval "monitor who_points_at %p", kept',
                    'eval "monitor check_memory addressable %p 5", kept',
                    "monitor leak_check limited 0", "kill"]
        output = self.execute("gdb", "-batch", "-nx", *(f"-ex={line}" for line in commands), scenes,
                              capture_output=False, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT).stdout
        output = re.sub(r"(?m)^==\d+== ", "", output)
        self.assertRegex(output, r"in overflow .*\n\d+\s+block\[10\] = 1;\n\$1 = 0")
        self.assertIn("1,200 (1,000 direct, 200 indirect) bytes in 1 blocks are definitely", output)
        self.assertRegex(output, r"0x\w+\[1000\]\n  0x\w+\[200\] indirect loss record \d")
        self.assertRegex(output, r'points at 0x\w+\n Address .* inside data symbol "kept"')
        self.assertIn("len 5 not addressable", output)
        self.assertIn("limited needs a number", output)
