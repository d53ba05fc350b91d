"""An old finding stays old through harmless changes, and a new one never passes for it."""

import shutil

from gating import ANY_HEAP, FAIL, PASS, GateTest, regressions, shell

OLD = """
    static void old_leak(int count) {
        for (int i = 0; i < count; i++)
            sink = malloc(100);
        sink = 0;
    }
"""
WRAPPER = """
    __attribute__((noinline)) static void *make(size_t size) {
        void *block = malloc(size);
        if (!block) abort();
        return block;
    }
"""


def main(*lines):
    return "\nint main(void) {\n" + "\n".join(lines) + "\nsink = 0;\nreturn 0;\n}\n"


class Harmless(GateTest):
    def assert_unchanged(self, **options):
        report = self.check(PASS, **options)
        self.assertEqual(report["improvements"], [])

    def test_lines_move_and_the_checkout_moves(self):
        self.build(OLD + main("old_leak(3);"), name="here/demo")
        self.record(cwd=self.folder / "here")
        baseline = self.folder / "here/grindkit-baseline.json"
        self.assertNotIn(str(self.folder), baseline.read_text())
        shutil.move(self.folder / "here", self.folder / "there (copy)")
        self.build("\n\n" + OLD + main("", "old_leak(3);"), name="there (copy)/demo")
        self.assert_unchanged(cwd=self.folder / "there (copy)")

    def test_any_optimisation_with_or_without_line_tables(self):
        text = OLD + "static void *tail(void) { return malloc(7); }" + main("old_leak(3);",
                                                                            "sink = tail();")
        builds = [("-g", "-O0"), ("-g", "-O2"), ("-g", "-O2", "-fno-inline"), ("-g0", "-O3"),
                  ("-g", "-O2", "-flto"), ("-g", "-static")]
        for debug, *flags in builds[0], builds[3]:
            self.build(text, *flags, debug=debug)
            self.record(ANY_HEAP)
            for debug, *flags in builds:
                with self.subTest(debug=debug, flags=flags):
                    self.build(text, *flags, debug=debug)
                    self.assert_unchanged()

    def test_callers_come_and_go(self):
        direct = OLD + main("old_leak(3);")
        self.build(direct)
        self.record()
        self.build(OLD + "void some(void) { old_leak(1); }" + main("old_leak(2);", "some();"))
        self.assert_unchanged()
        self.build(OLD + "void inner(int n) { old_leak(n); }\nvoid outer(void) { inner(3); }"
                   + main("outer();"))
        self.assert_unchanged()
        self.record()
        self.build(direct)
        self.assert_unchanged()

    def test_a_variable_is_renamed(self):
        self.build_main("char *name = malloc(9); sink = name; name = 0;")
        self.record()
        self.build_main("char *title = malloc(9); sink = title; title = 0;")
        self.assert_unchanged()

    def test_cxx_names_match_their_inlined_copies(self):
        text = """
            #include <string>
            #include <vector>
            namespace shop { namespace {
            template <class T> struct Shelf {
                Shelf() { sink = new std::vector<T>(10); }
                void operator<<(const std::string &name) const { sink = new std::string(name); }
            };
            } }
        """ + main("auto fill = [] { shop::Shelf<int>() << std::string(40, 'x'); };", "fill();")
        self.build(text, "-O0", suffix=".cpp")
        self.record(ANY_HEAP)
        self.assertEqual({found["path"][0].split()[0] for found in self.entry()["findings"]},
                         {"Shelf", "operator<<"})
        self.build(text, "-O2", suffix=".cpp")
        self.check(PASS)

    def test_an_old_error_in_a_library_call(self):
        text = "static void spill(char *to, int n) { memset(to, 1, n); }" + main(
            "char *block = sink = malloc(8);", "spill(block, 8 + !!sink);", "free(sink);")
        self.build(text)
        self.record()
        self.assertEqual([found["kind"] for found in self.entry()["findings"]], ["InvalidWrite"])
        self.build("\n\n" + text, "-O1", "-fno-builtin")
        self.assert_unchanged()


class Worse(GateTest):
    def compare(self, before, after, status=FAIL):
        self.build(before)
        self.record(ANY_HEAP)
        self.build(after)
        return self.check(status)

    def test_an_old_leak_grows(self):
        report = self.compare(OLD + main("old_leak(3);"), OLD + main("old_leak(4);"))
        self.assertEqual(regressions(report), [("leak", "old_leak", 300, 400)])
        self.assertIn(f"old_leak (demo.c:{self.line_of('malloc(100)')})", report["text"])

    def test_a_new_leak_although_the_total_fell(self):
        report = self.compare(OLD + main("old_leak(3);"),
                              "void fresh(void) { sink = malloc(100); }" + main("fresh();"))
        self.assertEqual(regressions(report), [("leak", "fresh", 0, 100)])
        self.assertIn("fixed leak: 300 bytes in 3 blocks, in old_leak", report["text"])

    def test_a_new_leak_through_the_same_helper(self):
        users = WRAPPER + "void a(void) { sink = make(64); }\nvoid b(void) { sink = make(64); }"
        self.compare(users + main("a();"), users + main("b();"))
        self.compare(WRAPPER + main("sink = make(99);"), users + main("b();"))
        self.compare(users + main("a();"), WRAPPER + main("sink = make(8);"))

    def test_a_new_leak_in_the_same_function(self):
        both = "void *first = malloc(64);", "void *second = malloc(64);"
        report = self.compare(main(*both, "free(second); first = 0;"),
                              main(*both, "free(first); second = 0;"))
        self.assertEqual(report["regressions"][0]["place"]["line"], self.line_of(both[1]))

    def test_what_an_error_hits(self):
        self.build("void store(char *at) { *at = 1; }" + main(
            "char *block = malloc(16), *gone = malloc(16); free(gone);",
            'store(getenv("FREED") ? gone : block + 16);', "free(block);"))
        self.record()
        report = self.check(FAIL, env={"FREED": 1})
        self.assertEqual([[found["hit"] for found in report[key]]
                          for key in ("regressions", "improvements")],
                         [["freed block"], ["live block"]])

    def test_functions_of_a_stripped_program(self):
        text = """
            #define FAULTY(name, fault) \\
                __attribute__((noipa)) void name(char *at) { puts("text"); fault; sink = at; }
            FAULTY(a, at[16] = 1) FAULTY(b, at[16] = 1) FAULTY(c, at[17] = 1)
            FAULTY(d, if (at) abort()) FAULTY(e, if (at) abort())
        """ + main("char *block = malloc(16);", "void (*all[])(char *) = {a, b, c, d, e};",
                   "all[*getenv(\"CALL\") - 'a'](block);", "free(block);")
        added = 'int data[999] = {1};\nvoid added(char *at) { printf("%s", at); at[9] = 1; }\n'
        suite = shell("./demo; true")
        for flags in ["-O0"], ["-O2", "-no-pie", "-fno-pie"]:
            for old, new in ("a", "bc"), ("d", "e"):
                with self.subTest(flags=flags, old=old):
                    self.build(text, "-s", *flags)
                    self.record(env={"CALL": old}, **suite)
                    self.build(added + text, "-s", *flags)
                    self.check(PASS, env={"CALL": old}, **suite)
                    for call in new:
                        self.check(FAIL, env={"CALL": call}, **suite)

    def test_own_functions_with_the_names_of_the_runtime(self):
        self.build("namespace core { void grow() { sink = new int; } }" + main("core::grow();"),
                   suffix=".cpp")
        self.record()
        self.assertRegex(self.entry()["findings"][0]["path"][0], "^grow #")

    def test_a_smaller_block_is_an_improvement(self):
        report = self.compare(main("sink = malloc(100);"), main("sink = malloc(60);"), PASS)
        self.assertIn("reduced leak: from 100 bytes in 1 block to 60", report["text"])

    def test_a_descriptor_left_open(self):
        tidy = 'close(open("/dev/null", O_RDONLY));', 'dup2(1, 2);'
        report = self.compare(main(*tidy), "void plumb(void) { int ends[2]; pipe(ends); }"
                              + main(*tidy, "plumb();"))
        self.assertEqual(regressions(report), [("descriptor", "plumb", 0, 0)])
        self.assertEqual(report["regressions"][0]["count"], 2)

    def test_a_suppression_hides_a_leak_but_not_its_growth(self):
        self.write("old.supp", "{\nold\nMemcheck:Leak\nfun:malloc\nfun:old_leak\n}\n")
        self.build(main())
        self.record(ANY_HEAP)
        self.build(OLD + main("old_leak(1);"))
        self.check(FAIL)
        self.check(PASS, env={"VALGRIND_OPTS": "--suppressions=old.supp --xml=yes"})
        self.record("--suppressions=old.supp")
        self.assertEqual(self.entry()["suppressions"], ["old.supp"])
        self.check(PASS)
        self.build(OLD + main("old_leak(1000);"))
        self.assertEqual(regressions(self.check(FAIL)),
                         [("suppressed-leak", "old_leak", 100, 100000)])
