"""The own calls of jemalloc and mimalloc."""

from checking import ACCESSES_ONLY, HEAP_ONLY, CheckingTest, functions_of
from harness import needs

FAULTY = {"overflow", "use_old_address", "use_destroyed", "use_unset", "free_wrongly"}
JEMALLOC_NAMES = """malloc calloc realloc free posix_memalign aligned_alloc memalign valloc mallocx
    rallocx xallocx sallocx dallocx sdallocx nallocx mallctl malloc_usable_size malloc_conf
    malloc_message""".split()


def faults_in(report):
    return [(error.findtext("kind"), *FAULTY & set(functions_of(error.find("stack"))))
            for error in report.errors]


@needs("libjemalloc.so", "libmimalloc.so")
class Allocators(CheckingTest):
    def assert_checked(self, program, faults):
        self.execute(program)
        for mode in [], ["--tuned-code=no"]:
            report = self.report(*mode, program, "faults")
            self.assertEqual(faults_in(report), faults)
            self.assertEqual(report.leak_totals(), "definite=33 indirect=0 possible=0")
        for mode in ACCESSES_ONLY, HEAP_ONLY:
            self.assertEqual(self.log("-q", mode, program), "")
        self.assertRegex(self.report(HEAP_ONLY, program, "faults").leak_totals(), "^definite=33 ")

    def assert_jemalloc_is_checked(self, *flags):
        self.assert_checked(self.compile("jemalloc_calls.c", "-w", "-fno-builtin", *flags), [
            ("InvalidWrite", "overflow"), ("InvalidWrite", "use_old_address"),
            ("UninitCondition", "use_unset"), ("MismatchedAllocateDeallocateSize", "free_wrongly"),
            ("InvalidFree", "free_wrongly")])

    def test_jemalloc_as_a_library(self):
        self.assert_jemalloc_is_checked("-ljemalloc")

    def test_jemalloc_linked_in(self):
        self.assert_jemalloc_is_checked("-l:libjemalloc_pic.a", "-lm")
        self.assert_jemalloc_is_checked("-static", "-ljemalloc", "-lm")

    def test_jemalloc_with_a_prefix(self):
        archive = self.execute("gcc", "-print-file-name=libjemalloc_pic.a").stdout.strip()
        self.execute("objcopy", "-g", archive, "prefixed.a",
                     *(f"--redefine-sym={name}=_rjem_{name}" for name in JEMALLOC_NAMES))
        names = self.write("names.h", "".join(f"#pragma redefine_extname {name} _rjem_{name}\n"
                                              for name in JEMALLOC_NAMES))
        self.assert_jemalloc_is_checked("-include", names, "prefixed.a", "-lm")

    def test_mimalloc(self):
        program = self.compile("mimalloc_calls.cpp", "-w", "-fno-builtin", "-lmimalloc")
        self.assert_checked(program, [
            ("InvalidWrite", "overflow"), ("InvalidWrite", "use_destroyed"),
            ("UninitCondition", "use_unset"), *[("InvalidFree", "free_wrongly")] * 2])

    def test_mimalloc_linked_in(self):
        for flags in [], ["-DOVERRIDE"]:
            report = self.report(self.compile("linked_mimalloc.c", "-w", *flags))
            self.assertEqual(report.places(), [("InvalidWrite", "main")])

    def test_an_inlined_mimalloc_is_left_alone_and_the_run_says_so(self):
        for flags, status, start in ([], 0, "Warning"), (["-DOVERRIDE"], 9, "The heap was not"):
            program = self.compile("linked_mimalloc.c", "-w", "-DINLINED", *flags)
            log = self.log("-q", "--error-exitcode=9", program, status=status)
            self.assertRegex(log, rf"\A{start}.* mimalloc is inlined .* without -flto\n")
            self.assertNotIn("Invalid", log)

    def test_an_allocator_may_be_left_alone_as_a_whole(self):
        program = self.compile("jemalloc_calls.c", "-w", "-fno-builtin", "-ljemalloc")
        log = self.log("-q", "--soname-synonyms=somalloc=nouserintercepts", program)
        self.assertRegex(log, r"\AThe heap was not checked")

    def test_functions_that_only_have_such_names_run(self):
        source = self.write("names.c", """
            int my_mallocx(int x) { return x + 1; }
            int mi_malloc(int x) { return x + 2; }
            int mallocx(int x) { return x + 4; }
            const char *my_malloc_conf = "";
            int main(void) { return my_mallocx(mi_malloc(mallocx(0))); }""")
        self.check("-q", self.compile(source), status=7)
