"""Functions of one name stay apart, and each keeps the code that was inlined into it."""

import json
import re

from comparing import CompareTest
from harness import GRINDKIT, STOCK

# Optimised, each function starts with the code of spin.h, and has only its return for itself.
SPIN = """static inline __attribute__((always_inline)) void spin(int rounds) {
    __asm__ volatile("1: dec %0; jnz 1b" : "+r"(rounds));
}
"""
FUNCTION = """#include "spin.h"
namespace tools { __attribute__((noipa)) static void init(int rounds) {
    spin(rounds);
} }
"""
WALK = """static inline __attribute__((always_inline)) void walk(int lines) {
    static volatile char room[1 << 20];
    for (int line = 1; line <= lines; line++) room[64 * line] = 1;
}
"""
HOMES = {"a.h": 1000, "b.h": 2000, "c.cpp": 3000, "d.cpp": 4000, "e.inc": 5000}
COSTS = {home: 2 * rounds + 1 for home, rounds in HOMES.items()}


class Namesakes(CompareTest):
    def build(self):
        (self.folder / "spin.h").write_text(SPIN)
        for number, (home, rounds) in enumerate(HOMES.items()):
            (self.folder / home).write_text(FUNCTION)
            (self.folder / f"unit{number}.cc").write_text(
                f'#include "{home}"\nstatic int run = (tools::init({rounds}), 0);\n'
                + "int main() {}\n" * (not number))
        units = sorted(self.folder.glob("unit*.cc"))
        self.execute("g++", "-g", "-O2", "-static", *units, "-o", "p")

    def costs(self, key, *command):
        rows = json.loads(self.grindkit(*command, "--format=json").stdout)["rows"]
        return sorted((row["file"].split("/")[-1], row.get(key, row.get(f"self:{key}")))
                      for row in rows if row["function"].startswith("tools::init"))

    def test_in_every_command(self):
        self.build()
        for tool, stock_reader in ("cachesim", "cg_annotate"), ("callcount", "callgrind_annotate"):
            with self.subTest(tool):
                self.execute(GRINDKIT, tool, "-q", f"--{tool}-out-file=once", "./p")
                self.grindkit("merge", "once", "once", "-o", "twice")
                self.assertEqual(self.costs("Ir", "annotate", "once"), list(COSTS.items()))
                self.assertEqual(self.costs("Ir:change", "diff", "once", "twice"),
                                 list(COSTS.items()))
                page = self.grindkit("report", "twice", "-o", "-").stdout
                for home in HOMES:
                    self.assertIn(f'"tools::init(int)","","{home}"', page)
                self.assertEqual(self.execute(STOCK.parent / stock_reader, "twice").returncode, 0)

                self.execute(GRINDKIT, tool, "-q", f"--{tool}-out-file=one",
                             "--toggle-collect=tools::init(int) (b.h)", "./p")
                self.assertEqual(self.costs("Ir", "annotate", "one"), [("b.h", COSTS["b.h"])])
        stacks = self.folded((self.folder / "twice").read_text(), "--inline=no")
        self.assertEqual(sorted((stack.split(";")[-1], cost) for stack, cost in stacks.items()
                                if "tools::init" in stack),
                         [(f"tools::init(int) ({home})", 2 * cost) for home, cost in COSTS.items()])

    def test_in_the_causes_of_misses(self):
        (self.folder / "walk.h").write_text(WALK)
        for name, lines in ("a", 3000), ("b", 2000):
            (self.folder / f"{name}.c").write_text(
                '#include "walk.h"\n__attribute__((constructor)) static void init(void) '
                f"{{ walk({lines}); }}\n" + "int main(void) {}\n" * (name == "a"))
        self.execute("gcc", "-g", "-static", "a.c", "b.c", "-o", "p")
        self.execute(GRINDKIT, "cachesim", "-q", "--explain=yes", "--cachesim-out-file=once", "./p")
        self.grindkit("merge", "once", "once", "-o", "twice")
        self.assertRegex(self.grindkit("annotate", "--inline=no", "twice").stdout,
                         r"Misses by cause\n(.*\n){3}"
                         r" *6,000 .* init \(a.c\)\n *4,000 .* init \(b.c\)")


# Each letter of the argument runs one namesake, which writes as often as WRITES says.
WRITES = {"a": 1000, "b": 20000, "c": 300000}
MAIN = """int main(int count, char **words) {
    for (char *p = words[1]; *p; p++) (*p == 'a' ? a : *p == 'b' ? b : c)();
}
"""
STATIC = """extern int sink;
#line 100
__attribute__((noipa)) static void work(void) {
    for (int round = 0; round < ROUNDS; round++) *(volatile int *)&sink = round;
}
"""


class InSeveralProcesses(CompareTest):
    def costs(self, profile):
        rows = json.loads(self.grindkit("annotate", "--format=json", profile).stdout)["rows"]
        return {row["function"]: (row["calls"], row["self:Ir"]) for row in rows
                if re.search(r"\bwork\b", row["function"])}

    def check(self, program):
        """The first process runs all, and so tells what each namesake is called and costs."""
        runs = "abc", "cba", "b", "ca"
        for letters in runs:
            self.execute(GRINDKIT, "callcount", "-q", f"--callcount-out-file={letters}", program,
                         letters)
        each = dict(zip("abc", sorted(self.costs("abc").items(), key=lambda item: item[1]),
                        strict=True))
        for letters in "cba", "ca":
            self.assertEqual(self.costs(letters), dict(each[letter] for letter in letters))
        self.assertEqual(self.costs("b"), {each["b"][0].partition("'")[0]: each["b"][1]})
        self.grindkit("merge", "b", "ca", "cba", "-o", "sum")
        self.assertEqual(self.costs("sum"),
                         {name: (2, 2 * cost) for name, (_, cost) in each.values()})
        rows = json.loads(self.grindkit("diff", "--format=json", "abc", "cba").stdout)["rows"]
        self.assertEqual([row for row in rows if "work" in row["function"] and row["Ir:change"]],
                         [])

    def test_instances_of_a_generic_function(self):
        self.check(self.compile("generic.rs", "-O", compiler="rustc"))

    def test_symbols_of_both_of_rusts_manglings(self):
        symbols = ("_ZN28_$LT$i32$u20$as$u20$a..T$GT$4work17h0123456789abcdefE",
                   "_RNvXCs1_1alNtCs1_1a1T4work", "_RNvXCs1_1alNtCs1_1a1T4workCs2_1b")
        (self.folder / "p.c").write_text("volatile int sink;\n" + "".join(
            f'void {letter}(void) __asm__("{symbol}");\n'
            f"void {letter}(void) {{ for (int i = 0; i < {rounds}; i++) sink = i; }}\n"
            for (letter, rounds), symbol in zip(WRITES.items(), symbols)) + MAIN)
        self.execute("gcc", "-static", "p.c", "-o", "p")
        self.check("./p")

    def test_copies_of_a_static_function(self):
        (self.folder / "work.h").write_text(STATIC)
        for letter, rounds in WRITES.items():
            (self.folder / f"{letter}.c").write_text(
                f'#define ROUNDS {rounds}\n#include "work.h"\n'
                f"void {letter}(void) {{ work(); }}\n")
        (self.folder / "main.c").write_text("int sink; void a(void), b(void), c(void);\n" + MAIN)
        self.execute("gcc", "-g", "-O1", "-static", "main.c", "a.c", "b.c", "c.c", "-o", "p")
        self.check("./p")


LAMBDAS = """volatile int sink;
template <class F> static inline void repeat(int count, F f) { while (count--) f(); }
int main(int count, char **) {
    repeat(count == 1 ? 100 + MORE : 0, [] { sink = 1; });
    repeat(count * 2000 + MORE, [] { sink = 2; });
    repeat(count == 2 ? 30000 : 0, [] { sink = 3; });
}
"""


class InlinedLambdas(CompareTest):
    def record(self, name, tool, *arguments):
        self.execute(GRINDKIT, tool, "-q", "--cache-sim=yes", f"--{tool}-out-file={name}", "./p",
                     *arguments)

    def build(self, blank_lines, *flags):
        (self.folder / "p.cpp").write_text("\n" * blank_lines + LAMBDAS)
        self.execute("gcc", "-g", "-O2", "-static", *flags, f"-DMORE={blank_lines}", "p.cpp",
                     "-o", "p")

    def writes(self, *files):
        table = self.grindkit("diff", "--format=json", "--inline=yes", *files)
        return sorted(tuple(row.get(f"Dw:{side}", row.get(f"self:Dw:{side}"))
                            for side in ("before", "after"))
                      for row in json.loads(table.stdout)["rows"]
                      if row["function"].startswith("operator()"))

    def test_in_one_build_their_lines_tell_which_ran(self):
        self.build(0, "-Wl,--build-id")
        for tool in "cachesim", "callcount":
            self.record("before", tool)
            self.record("after", tool, "more")
            for path in self.folder / "before", self.folder / "after":
                path.write_text(path.read_text().replace(
                    "#build-id", "#build-id none /lib/vgpreload_core.so\n#build-id", 1))
            self.grindkit("merge", "after", "-o", "sum")
            for after in "after", "sum":
                self.assertEqual(self.writes("before", after),
                                 [(0, 30000), (100, 0), (2000, 4000)])

    def test_in_two_builds_their_order_does(self):
        for flag in "-Wl,--build-id", "-Wl,--build-id=none":
            for blank_lines, name in enumerate(("before", "after")):
                self.build(blank_lines, flag)
                self.record(name, "cachesim")
            self.assertEqual(self.writes("before", "after"), [(100, 101), (2000, 2001)])
