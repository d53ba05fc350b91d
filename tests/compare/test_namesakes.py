"""Functions of one name stay apart, and each keeps the code that was inlined into it."""

import json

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
