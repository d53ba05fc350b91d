"""CSV, JSON and Markdown, and text on a terminal."""

import csv
import os
import pty
import re
import subprocess
import termios

from annotating import CACHE, CALLS, AnnotateTest, cache_profile, path_profile, row_list
from harness import GRINDKIT

VIEWS = ["--by=function", "--by=line", "--by=file", "--by=object", "--by=edge", "--callers=io",
         "--callees=main", "--tree=top-down", "--tree=bottom-up"]


def named(*names):
    return cache_profile(*(("???", name, 99 - rank) for rank, name in enumerate(names)))


class ForPrograms(AnnotateTest):
    def cells(self, profile, *options):
        output = self.annotate(profile, "--format=csv", *options).stdout
        return list(csv.DictReader(output.splitlines(), strict=True))

    def test_json(self):
        self.assertEqual(self.document(CALLS, "--callers=load"), {
            "format": "grindkit annotate", "version": 1, "view": "callers", "command": "./demo",
            "parts": 1, "descriptions": [], "events": ["Ir"], "extra_events": [],
            "cycles_formula": None, "cycles_caveat": None,
            "totals": {"calls": 8, "inclusive:Ir": 570, "per-call:Ir": None}, "hidden_rows": 0,
            "rows": [
                {"depth": depth, "function": name, "file": "/src/demo.c", "object": "/src/demo",
                 "call_file": file, "call_line": line, "calls": 1, "inclusive:Ir": 320,
                 "per-call:Ir": 320.0}
                for depth, name, file, line in [(0, "load", None, None),
                                                (1, "main", "/src/demo.c", 21)]
            ],
        })

    def test_every_view_has_the_same_figures_in_every_format(self):
        for view in VIEWS:
            with self.subTest(view):
                key = "self:Ir" if view in VIEWS[:4] else "inclusive:Ir"
                options = view, f"--show={key}", "--threshold=0"
                text = [counts[0] for _, counts in row_list(self.annotate(CALLS, *options).stdout)]
                markdown = self.annotate(CALLS, "--format=markdown", *options).stdout
                rows = self.document(CALLS, *options)["rows"]
                self.assertEqual([row[key] for row in rows], text[1:])
                self.assertEqual([int(row[key]) for row in self.cells(CALLS, *options)], text[1:])
                self.assertEqual(list(map(int, re.findall(r"(?m)^\| (\d+) ", markdown))), text)

    def test_all_rows_and_columns_unless_asked(self):
        self.assertEqual(self.annotate(CACHE, "--format=csv").stdout.splitlines()[::3], [
            "function,file,object,Ir,Dr,D1mr,DLmr,Bc", "main,/src/demo.c,,500,10,1,0,7",
        ])
        self.assertEqual(self.document(CACHE, "--threshold=1")["hidden_rows"], 1)

    def test_counts_keep_all_64_bits(self):
        self.assertEqual(self.column(cache_profile(("a", "f", 2**64 - 1)), "Ir"), {"f": 2**64 - 1})

    def test_csv_cells_are_never_formulas(self):
        formulas = ["=1+1", "+1", "-[View draw]", "@SUM(A1)", '=HYPERLINK("x","y")', "＝1"]
        self.assertEqual([row["function"] for row in self.cells(named(*formulas, 'a,"b";=1'))],
                         [*(f"'{name}" for name in formulas), 'a,"b";=1'])
        self.assertEqual(self.cells("events: =A\nfl= =B\nfn=f\n1 1\nsummary: 1\n"),
                         [{"function": "f", "file": "' =B", "object": "", "'=A": "1"}])

    def test_json_takes_any_bytes(self):
        profile = named("NAME").encode().replace(b"NAME", b'"\\\xff\x1b\xc3\xa9')
        self.assertEqual(list(self.column(profile, "Ir")), ['"\\\\xff\\x1bé'])

    def test_an_event_cannot_take_a_fields_key(self):
        row, = self.document("events: file\nfl=a.c\nfn=f\n1 4\nsummary: 4\n")["rows"]
        self.assertEqual((row["file"], row["self:file"]), ("a.c", 4))

    def test_markdown_stays_text(self):
        output = self.annotate(named("<b>|*x*|[a](b) `c` __d__ e_f"), "--format=markdown").stdout
        self.assertEqual(output, """\
- Command: x

| Ir | function |
|--:|---|
| 99 (100.0%) | PROGRAM TOTALS |
| 99 (100.0%) | &lt;b&gt;\\|\\*x\\*\\|\\[a\\](b) \\`c\\` \\_\\_d\\_\\_ e_f |
""")

    def test_bad_values(self):
        for option, message in [("--format=xml", "text, csv, json or markdown"),
                                ("--color=red", "auto, always or never"),
                                ("--width=0", "whole number"), ("--names=x", "short, full or raw")]:
            self.assert_refused(CACHE, option, saying=message)


class Terminal(AnnotateTest):
    def on_terminal(self, profile, columns, *options, **environment):
        (self.folder / "profile").write_text(profile)
        ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (24, columns))
        subprocess.run([GRINDKIT, "annotate", self.folder / "profile", *options], stdout=theirs,
                       env={"TERM": "xterm", **environment}, check=True)
        os.write(theirs, b"\0")
        output = b""
        while not output.endswith(b"\0"):
            output += os.read(ours, 4096)
        os.close(theirs)
        os.close(ours)
        return output[:-1].decode().replace("\r\n", "\n")

    def test_colour_follows_the_terminal_and_changes_no_text(self):
        plain, coloured = self.annotate(CACHE).stdout, self.on_terminal(CACHE, 100)
        self.assertIn("\x1b[31m1,900,000  95.0%\x1b[0m", coloured)
        self.assertEqual(re.sub("\x1b\\[\\d+m", "", coloured), plain)
        self.assertEqual(self.on_terminal(CACHE, 100, NO_COLOR=""), coloured)
        self.assertEqual(self.annotate(CACHE, "--color=always").stdout, coloured)
        self.assertEqual(self.on_terminal(CACHE, 100, NO_COLOR="1"), plain)
        self.assertEqual(self.on_terminal(CACHE, 100, TERM="dumb"), plain)
        self.assertEqual(self.on_terminal(CACHE, 100, "--color=never"), plain)
        self.assertNotIn("\x1b", self.on_terminal(CACHE, 100, "--format=csv", "--color=always"))

    def test_names_are_cut_to_the_width(self):
        long = "first_" + "x" * 90 + "_last"
        profile = named(long, "大" * 40, "Result compute(" + "int, " * 20 + "int)")
        for output in (self.on_terminal(profile, 40, NO_COLOR="1"),
                       self.on_terminal(profile, 200, NO_COLOR="1", COLUMNS="40"),
                       self.annotate(profile, "--width=40").stdout):
            self.assertEqual(output.splitlines()[-3:], [
                " 99  33.7%  first_xxxxxxxxxxx...xxx_last",
                f" 98  33.3%  {'大' * 8}...{'大' * 4}",
                " 97  33.0%  compute(...)",
            ])
        self.assertIn(long, self.on_terminal(profile, 40, "--width=all"))
        self.assertIn(long, self.annotate(profile).stdout)

    def test_shares_give_way_on_a_narrow_terminal(self):
        self.assertIn("\n1,900,000       9      1  compute (demo.c)\n",
                      self.annotate(CACHE, "--width=50").stdout)

    def test_indentation_has_an_end(self):
        chain = path_profile([(number, f"f{number}", 1, 1) for number in range(300)])
        last = self.annotate(chain, "--tree=top-down", "--rows=all").stdout.splitlines()[-1]
        self.assertTrue(last.endswith(f"1.0{' ' * 202}[level 300] f299"), last)
