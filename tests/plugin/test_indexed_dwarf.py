"""Clang's DWARF 5 and split DWARF, which Valgrind 3.19 cannot read, work on every core."""

import re

from harness import ProductTest
from profiles import read_profile

SOURCES = {
    "put.c": """static inline __attribute__((always_inline)) void store(volatile char *place) {
        *place = 1;
    }
    void put(char *bytes, int index) {
        store(bytes + index);
    }""",
    "main.c": """#include <stdlib.h>
    void put(char *bytes, int index);
    int main(void) {
        char *bytes = malloc(8);
        put(bytes, 8);
        free(bytes);
    }""",
}
STACK = ["store (put.c:2)", "put (put.c:5)", "main (main.c:5)"]


class IndexedDwarf(ProductTest):
    def setUp(self):
        super().setUp()
        for name, text in SOURCES.items():
            (self.folder / name).write_text(text)

    def stack(self, *options):
        """Of the overflow, which must be all that the log has."""
        log = self.run_tool("memcheck-lite", "-q", *options, "./program").stderr
        self.assertRegex(log, r"\A==\d+== Invalid write of size 1\n(==.*\n)+\Z")
        return re.findall(r"0x\w+: (.*)", log.partition("Address")[0])

    def lines(self):
        self.assertEqual(
            self.run_tool("cachesim", "-q", "--cachesim-out-file=out", "./program").stderr, "")
        return {line: cost["Ir"] for line, cost in read_profile(self.folder / "out").lines.items()
                if line[0].startswith(str(self.folder))}

    def test_clang_gives_what_its_dwarf_4_does(self):
        self.execute("clang", "-gdwarf-4", *SOURCES, "-o", "program")
        expected = self.lines()
        self.assertIn((f"{self.folder}/put.c", 2), expected)
        self.execute("clang", "-gdwarf-5", *SOURCES, "-o", "program")
        self.assertEqual(self.lines(), expected)
        self.assertEqual(self.stack(), STACK)

    def test_a_compressed_library_of_two_compilers(self):
        self.execute("clang", "-gdwarf-5", "-O2", "-fPIC", "-c", "put.c")
        self.execute("gcc", "-g", "-fPIC", "-shared", "-gz", "main.c", "put.o", "-o", "libboth.so")
        self.execute("gcc", "-L.", "-lboth", "-Wl,-rpath,$ORIGIN", "-o", "program")
        self.assertEqual(self.stack(), STACK)

    def test_a_separate_file(self):
        self.execute("clang", "-gdwarf-5", *SOURCES, "-o", "program")
        self.execute("objcopy", "--only-keep-debug", "program", "program.debug")
        self.execute("objcopy", "-S", "--add-gnu-debuglink=program.debug", "program")
        self.assertEqual(self.stack(), STACK)

    def test_split_units_keep_their_lines(self):
        for compiler, version in ("gcc", 4), ("gcc", 5), ("clang", 5):
            self.execute(compiler, f"-gdwarf-{version}", "-gsplit-dwarf", *SOURCES, "-o", "program")
            self.assertIn((f"{self.folder}/put.c", 2), self.lines())
            self.assertEqual(self.stack()[-1], STACK[-1])
