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
        stacks = self.folded((self.folder / "twice").read_text())
        self.assertEqual(sorted((stack.split(";")[-1], cost) for stack, cost in stacks.items()
                                if "tools::init" in stack),
                         [(f"tools::init(int) ({home})", 2 * cost) for home, cost in COSTS.items()])
