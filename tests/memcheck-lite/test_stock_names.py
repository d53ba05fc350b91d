"""What the installed Memcheck finds in each allocator and routine, we find, and its suppressions
for that hide ours."""

import re
from xml.etree import ElementTree

from checking import CheckingTest, functions_of

SCENE = re.compile(r"(in|from|to|by|back_by)_\w+|lose|overflow|main")
# Either tool may see the use of a byte as another of these kinds.
ALIKE = {"InvalidWrite": "InvalidRead", "UninitValue": "UninitCondition"}
# Memcheck adds these to a mismatched free, where we report that alone.
EXTRAS = {"MismatchedAllocateDeallocateSize", "MismatchedAllocateDeallocateAlignment"}
# Memcheck takes this routine for __memcpy_chk, whose code it shares.
FALSE_ALARM = "Overlap", "to_memmove_chk"
LEAKS = "--show-leak-kinds=all", "--run-libc-freeres=no", "--run-cxx-freeres=no"


def faults_in(root, with_leaks):
    """Each kind of fault, with the function of the program that committed it."""
    kinds = [(error.findtext("kind"), error) for error in root.findall("error")]
    return {(ALIKE.get(kind, kind),
             next(filter(SCENE.fullmatch, functions_of(error.find("stack"))), None))
            for kind, error in kinds if with_leaks or not kind.startswith("Leak_")}


class StockNames(CheckingTest):
    def compare(self, program, way, least, *options):
        """Returns the faults that we find, and those that Memcheck does."""
        with_leaks = way.startswith("leak")
        arguments = ["--error-limit=no", *options, *(LEAKS if with_leaks else []), program, way]
        self.run_tool("memcheck", "-q", "--xml=yes", "--xml-file=stock.xml",
                      "--gen-suppressions=all", *arguments)
        stock = ElementTree.parse(self.folder / "stock.xml").getroot()
        theirs = faults_in(stock, with_leaks) - {FALSE_ALARM}
        ours = faults_in(self.report(*arguments).root, with_leaks)
        path = self.write("stock.supp", "".join(text.text for text in stock.iter("rawtext")))
        left = faults_in(self.report(f"--suppressions={path}", *arguments).root, with_leaks)
        with self.subTest(way):
            self.assertGreaterEqual(len(theirs), least)
            self.assertEqual({fault for fault in theirs - ours if fault[0] not in EXTRAS}, set())
            self.assertEqual(left & theirs, set())
        return ours, theirs

    def test_routines(self):
        program = self.compile("every_routine.c", "-w", "-fno-builtin")
        for way, least in ("overrun", 95), ("freed", 95), ("undefined", 60):
            self.compare(program, way, least)
        overlaps = {scene for _, scene in self.compare(program, "overlap", 7)[0]}
        self.assertLessEqual({"to_memccpy", "to_memccpy_found", "to_wmemcpy"}, overlaps)
        self.assertFalse({"to_memmove", "to_bcopy", "to_wmemmove"} & overlaps)

    def test_allocators(self):
        program = self.compile("every_allocator.cpp", "-w", "-fno-builtin", "-std=c++17")
        for way, least in [("leak", 18), ("leak_in_environment", 1), ("fishy", 14),
                           ("undefined", 18), ("invalid", 16), ("from_malloc", 12),
                           ("from_new", 10), ("bad_alignment", 0)]:
            self.compare(program, way, least)

    def test_zero_bytes_are_an_error_exactly_where_memcheck_says_so(self):
        program = self.compile("every_allocator.cpp", "-w", "-fno-builtin", "-std=c++17")
        self.assertEqual(*self.compare(program, "zero", 0))

    def test_a_program_s_own_operators(self):
        program = self.compile("own_operators.cpp", "-w")
        for depth in 12, 3:
            self.compare(program, "leak", 2, f"--num-callers={depth}")

    def test_other_versions_names_match_and_no_others(self):
        program = self.compile("every_allocator.cpp", "-w", "-fno-builtin", "-std=c++17")
        every = faults_in(self.report(program, "leak").root, True)
        for frames, hidden in [
            ("malloc by_realloc*", "realloc_null reallocarray_null"),
            ("malloc realloc by_*", "realloc realloc_null"),
            ("realloc by_*", "realloc realloc_null reallocarray reallocarray_null"),
            ("reallocarray by_*", "reallocarray reallocarray_null"),
            ("memalign posix_memalign", "posix_memalign"),
            ("posix_memalign", "posix_memalign"),
            ("memalign ... main", "memalign aligned_alloc posix_memalign valloc"),
            ("other * by_*", ""),
        ]:
            lines = "".join(f"{'' if name == '...' else 'fun:'}{name}\n" for name in frames.split())
            path = self.write("given.supp", f"{{\nname\nMemcheck:Leak\n{lines}}}\n")
            left = faults_in(self.report(f"--suppressions={path}", program, "leak").root, True)
            self.assertEqual({scene for _, scene in every - left},
                             {f"by_{name}" for name in hidden.split()}, frames)
