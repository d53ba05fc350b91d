"""A header's function that ran for one line counts there. callcount's paths say what is right."""

import json

from harness import SANITIZED, SOURCE, ProductTest

LINES = (SOURCE / "tests/cachesim/programs/sole_calls.c").read_text().splitlines()
LINE_OF = {line.partition("// ")[2]: number for number, line in enumerate(LINES, 1)}
LEFT = {"shared", "within_shared", "pointed_to"}
HANDMADE = ("desc: Format: grindkit cachesim 1\ncmd: a\nevents: Ir\n#inline version 1\n"
            "#inline file 1 /usr/include/a.h\n#inline file 2 /src/a.c\n"
            "#inline function 1 1 0 f\n#inline function 2 1 0 g\n#inline function 3 2 0 absent\n"
            "fl=/usr/include/a.h\nfn=f\n#home\n{}\n1 10\nfn=g\n#home\n{}\n2 5\nsummary: 15\n")


class SoleCalls(ProductTest):
    def record(self, name, *options, tool="cachesim", arguments=()):
        program = self.compile("sole_calls.c", "-O2")
        self.run_tool(tool, f"--{tool}-out-file={name}", *options, program, *arguments)

    def lines(self, profile, inline="own"):
        output = self.execute(SANITIZED, "annotate", "--by=line", "--format=json",
                              f"--inline={inline}", profile).stdout
        return [(row["function"], row["file"], row["line"], row.get("Ir", row.get("self:Ir")))
                for row in json.loads(output)["rows"]]

    def in_header(self, profile, **how):
        return {function for function, file, _, cost in self.lines(profile, **how)
                if file == "/usr/include/library.h" and cost}

    def cost(self, profile, mark):
        return sum(cost for function, _, line, cost in self.lines(profile)
                   if (function, line) == ("main", LINE_OF[mark]))

    def test_only_what_is_certain_moves(self):
        self.record("paths", tool="callcount")
        for options in [], ["--tuned-code=no"]:
            self.record("out", *options)
            self.assertEqual(self.in_header("out"), LEFT)
            for mark in "recur", "pass_on", "either":
                self.assertEqual(self.cost("out", mark), self.cost("paths", mark))
                self.assertGreater(self.cost("out", mark), 2000)
        self.assertLess(LEFT | {"walk", "jumped_to"}, self.in_header("out", inline="all"))

    def test_a_sum_keeps_what_its_parts_agree_on(self):
        self.record("one")
        self.record("other", arguments=["or"])
        self.record("silent", "--inline=no")
        for second, left in ("one", LEFT), ("other", LEFT | {"either"}):
            self.execute(SANITIZED, "merge", "-o", "sum", "one", second)
            texts = [(self.folder / name).read_text() for name in ("one", second)]
            (self.folder / "parts").write_text("".join(texts))
            for profile in "sum", "parts":
                self.assertEqual(self.in_header(profile), left)
                self.assertEqual(self.cost(profile, "recur"), 2 * self.cost("one", "recur"))
        self.execute(SANITIZED, "merge", "-o", "sum", "one", "silent")
        self.assertIn("walk", self.in_header("sum"))

    def test_explanations_name_the_line_and_tables_the_function(self):
        self.record("out", "--explain=yes")
        output = self.execute(SANITIZED, "annotate", "out").stdout
        self.assertIn(f"\nmain (sole_calls.c:{LINE_OF['recur']}): its reads miss D1", output)
        self.assertRegex(output, r"(?s)  walk \(library.h\)\n.*Misses by cause.*  walk\n")

    def test_records_that_lead_nowhere_lose_nothing(self):
        for records in (("#inline sole-call 2 0 2 7", "#inline sole-call 1 0 2 8"),
                        ("#inline sole-call 1 0 2 7", "#inline sole-call 3 0 2 8")):
            (self.folder / "in").write_text(HANDMADE.format(*records))
            self.assertEqual(sum(cost for *_, cost in self.lines("in")), 15)
        (self.folder / "in").write_text(HANDMADE.format("#inline sole-call 4 0 2 7", ""))
        self.assertIn("in:13: no '#inline function 4'",
                      self.execute(SANITIZED, "annotate", "in", status=2,
                                   env={"ASAN_OPTIONS": "detect_leaks=0"}).stderr)
