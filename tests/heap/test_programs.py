"""The heap profiles of real C, C++ and Rust, by our tool and by Massif."""

from pathlib import Path

from harness import GRINDKIT, STOCK
from heaps import HeapTest

PROGRAMS = Path(__file__).parent / "programs"


def line_of(source, mark):
    lines = (PROGRAMS / source).read_text().splitlines()
    return 1 + next(n for n, line in enumerate(lines) if line.endswith(f"// {mark}"))


class Programs(HeapTest):
    def profile(self, *command, tool="heap"):
        if tool == "massif":
            self.execute(STOCK, "--tool=massif", "--peak-inaccuracy=0", "--threshold=0",
                         "--massif-out-file=out", *command)
        else:
            self.execute(GRINDKIT, tool, "--heap-out-file=out", *command)
        return (self.folder / "out").read_text()

    def test_each_figure_has_its_owner(self):
        program = self.compile("owners.c", "-O1", "-fno-builtin", "-fno-optimize-sibling-calls")
        table = "make_table", line_of("owners.c", "table")
        peak = {"main;load;make_table_[i]": 50000, "main;load": 11, "main;grow": 400,
                "main;lose;lose;lose": 77}
        self.assertEqual(self.folded(self.profile(program, tool="massif")), peak)
        for tool in "memcheck-lite", "heap":
            profile = self.profile(program, tool=tool)
            self.assertEqual(self.folded(profile), peak)
            self.assertEqual(self.folded(profile, "--weight=temporary", "--alloc-fn=pool_get"),
                             {"main;churn": 300, "main;grow": 2})
            self.assertEqual(self.folded(profile, "--weight=copied"), {"main;grow": 300})
            self.assertEqual(self.folded(profile, "--weight=leaked"), {"main;lose;lose;lose": 77})
            self.assertEqual(self.lines(profile, "bytes")[table], 50000)
        self.assertEqual(self.folded(profile, "--inline=no")["main;load"], 50011)
        self.assertEqual(self.folded(self.run_on(profile, "merge").stdout), peak)
        self.assertEqual([(row["function"], row["line"], row["self:peak:change"]) for row in
                          self.changes(profile, self.profile(program, "60000"), "--by=line")],
                         [(*table, 10000)])

    def assert_owners(self, program, source, least_bytes):
        for tool in "heap", "massif":
            rows = self.document(self.profile(program, tool=tool), "--by=line")["rows"]
            for mark, size in least_bytes.items():
                with self.subTest(tool=tool, mark=mark):
                    self.assertGreaterEqual(
                        sum(row["self:peak"] for row in rows if row["line"] == line_of(source, mark)
                            and row["file"].endswith(source)), size, rows)

    def test_the_cxx_library_is_seen_through(self):
        for level in "-O0", "-O2":
            self.assert_owners(self.compile("containers.cpp", level), "containers.cpp",
                               {"numbers": 400000, "names": 107200, "page": 30000})

    def test_inlined_owners_have_the_names_that_the_profilers_give_them(self):
        for source, compiler, flag, names in [
            ("scoped.rs", "rustc", "-O", ["scoped::orders::load", "scoped::prices::load"]),
            ("scoped.cpp", "g++", "-O2", ["orders::load(int)", "prices::load(int)"]),
        ]:
            with self.subTest(source):
                rows = self.document(self.profile(self.compile(source, flag, compiler=compiler)))
                peaks = {row["function"]: row["self:peak"] for row in rows["rows"]}
                self.assertEqual([peaks.get(name) for name in names], [30000, 50000], peaks)

    def test_the_rust_library_is_seen_through(self):
        for level in "0", "3":
            program = self.compile("collections.rs", f"-Copt-level={level}", compiler="rustc")
            self.assert_owners(program, "collections.rs",
                               {"numbers": 400000, "map": 32768, "text": 30000})
