"""annotate --assembly, beside objdump, addr2line and the table of functions."""

import itertools
import json
import os
import re
import shutil

from annotating import CACHE, CALLS
from harness import SANITIZED, SOURCE, STOCK, ProductTest

LINES = (SOURCE / "tests/cli/programs/listed.c").read_text().splitlines()
STEP, CALL = (LINES.index(line) + 1 for line in ("    sink += ADDEND;", "        step();"))


class AssemblyTest(ProductTest):
    def record(self, *flags, options=(), **how):
        self.compile("listed.c", *flags, **how)
        self.run_tool("callcount", "--dump-instr=yes", "--callcount-out-file=out", *options,
                      "./listed")

    def record_with_callgrind(self):
        self.compile("listed.c")
        self.execute(STOCK, "--tool=callgrind", "--dump-instr=yes", "--callgrind-out-file=out",
                     "./listed")

    def listing(self, *options, profile="out"):
        return self.execute(SANITIZED, "annotate", "--assembly", profile, *options).stdout

    def rows(self, *options, **how):
        return json.loads(self.listing("--format=json", *options, **how))["rows"]

    def refusal(self, *options, profile="out", env=None, **how):
        result = self.execute(SANITIZED, "annotate", "--assembly", profile, *options, status=2,
                              env={"ASAN_OPTIONS": "detect_leaks=0", **(env or {})}, **how)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def assert_is_main(self, rows):
        own = [row for row in rows if row["address"] and not row["callee"]]
        theirs = self.execute("objdump", "--disassemble=main", "--no-show-raw-insn", "listed")
        self.assertEqual([(row["address"], row["instruction"].split()[0]) for row in own],
                         [(f"0x{address}", name) for address, name in
                          re.findall(r"(?m)^ *(\w+):\t(\S+)", theirs.stdout)])
        self.assertEqual(own[0]["self:Ir"], 1)
        self.assertEqual([(row["self:Ir"], row["inlined_calls"], row["line"]) for row in own
                          if "$0x55" in row["instruction"]], [(1000, "step", STEP)])
        self.assertEqual([(row["instruction"].split()[0], row["calls"]) for row in rows
                          if row["callee"] == "strtol"], [("call", 1000)])
        table = self.execute(SANITIZED, "annotate", "--function=main", "--format=json", "out")
        main, = json.loads(table.stdout)["rows"]
        self.assertEqual(sum(row["self:Ir"] for row in rows if not row["callee"]), main["self:Ir"])
        self.assertEqual(sum(row["self:Ir"] for row in rows), main["inclusive:Ir"])


class Listings(AssemblyTest):
    def test_every_instruction_has_its_cost_its_line_and_its_calls(self):
        for flags in [], ["-O2", "-no-pie"], ["-O2", "-gsplit-dwarf", "-I."]:
            with self.subTest(flags):
                self.record(*flags)
                self.assert_is_main(self.rows("--function=main"))

    def test_a_profile_of_callgrind_and_a_sum(self):
        self.record_with_callgrind()
        self.assert_is_main(self.rows("--function=main"))
        self.execute(SANITIZED, "merge", "-o", "sum", "out", "out")
        self.assertEqual([row["self:Ir"] for row in self.rows("--function=main", profile="sum")],
                         [2 * row["self:Ir"] for row in self.rows("--function=main")])

    def test_the_calls_of_an_instruction_come_costliest_first(self):
        self.record()
        call = next(row for row in self.rows("--function=main") if row["callee"] == "strtol")
        place = f"{call['address']} {call['line']}"
        for callees in itertools.permutations([("rare", 5), ("costly", 90), ("other", 5)]):
            (self.folder / "made").write_text(
                f"positions: instr line\nevents: Ir\nob={self.folder}/listed\nfn=main\n{place} 1\n"
                + "".join(f"cfn={name}\ncalls=1 0 0\n{place} {cost}\n" for name, cost in callees))
            self.assertEqual([row["callee"] for row in self.rows("--function=main", profile="made")
                              if row["callee"]], ["costly", "other", "rare"])

    def test_text_has_the_source_among_the_instructions(self):
        self.record(options=["--cache-sim=yes"])
        text = self.listing("--function=main", "--rates", "--show=Ir")
        self.assertRegex(text, rf"listed.c:{CALL}  step\(\);\n +step \[inlined\] listed.c:{STEP}  "
                               r"sink \+= ADDEND;\n +1,000 .* mov .*<sink>\n")
        self.assertRegex(text, r"call +\w+ <strtol@plt>\n *[\d,]+ .* -> 1,000 calls of strtol\n")
        self.assertRegex(text, r"\.\.\. \d+ instructions without costs")
        whole = self.listing("--function=main", "--context=all", "--inline=no", "--syntax=intel")
        self.assertNotRegex(whole, r"without costs|inlined|%rax")
        self.assertIn("idiv", whole)

    def test_an_inlined_function_has_its_own_instructions(self):
        self.record()
        self.assertEqual({(row["function"], row["line"]) for row in self.rows("--function=step")
                          if row["instruction"] != "nop"}, {("main", STEP)})

    def test_a_stripped_program_has_those_that_ran(self):
        self.record("-s")
        rows = self.rows("--filter=^listed")
        self.assertEqual([row["self:Ir"] for row in rows if "$0x55" in row["instruction"]], [1000])
        self.assertNotIn("idiv", [row["instruction"].split()[0] for row in rows])

    def test_no_function_has_the_addresses_of_another_object(self):
        self.record("-Wl,--no-as-needed", "-lm")
        self.assertIn("ret", [row["instruction"] for row in self.rows("--filter=fini|ld-linux")])


class Refusals(AssemblyTest):
    def test_another_build_is_refused_and_the_right_one_found(self):
        self.record()
        rows = self.rows("--function=main")
        (self.folder / "listed").rename(self.folder / "-moved")
        self.assertRegex(self.refusal("--function=main"), "listed, which cannot be read.*--binary")
        self.assertEqual(self.rows("--function=main", "--binary=-moved"), rows)
        shutil.copy(self.folder / "out", self.folder / "first")
        self.record("-DADDEND=0x56")
        os.utime(self.folder / "first")
        self.assertIn("its build ID is not", self.refusal("--function=main", profile="first"))
        self.execute(SANITIZED, "merge", "-o", "sum", "first", "out")
        self.assertIn("different builds", self.refusal("--function=main", profile="sum"))

    def test_without_a_build_id_the_date_and_the_addresses_tell(self):
        self.record_with_callgrind()
        self.assertIn("not a pipe", self.refusal("--function=main", profile="-",
                                                 input=(self.folder / "out").read_text()))
        self.compile("listed.c", "-O2")
        os.utime(self.folder / "listed", (1, 1))
        self.assertIn("has changed since", self.refusal("--function=main"))
        self.execute(SANITIZED, "merge", "-o", "sum", "out")
        self.assertIn("different builds", self.refusal("--function=main", profile="sum"))
        os.utime(self.folder / "out")
        self.assertIn("not the build that was profiled", self.refusal("--function=main"))

    def test_damaged_binaries(self):
        self.record()
        whole = (self.folder / "listed").read_bytes()
        for content in b"", b"#!/bin/sh\n", whole[:100], whole[:-500]:
            (self.folder / "listed").write_bytes(content)
            self.assertIn("cannot be read", self.refusal("--function=main"))

    def test_profiles_without_addresses_and_bad_usage(self):
        for text, remedy in [(CALLS, "again with --dump-instr=yes"), (CACHE, "grindkit callcount"),
                             ("main;f 3\n", "perf.data")]:
            self.assertIn(remedy, self.refusal(profile="-", input=text))
        self.record()
        self.assertIn("view of its own", self.refusal("--by=line"))
        self.assertIn("att or intel", self.refusal("--syntax=arm"))
        self.assertIn("no function 'mian'", self.refusal("--function=mian"))
        self.assertIn("binutils", self.refusal(env={"PATH": self.folder}))
