"""Source lines with their costs."""

import os

from annotating import CALLS, AnnotateTest

TEXT = "".join(f"line {number}\n" for number in range(1, 21))


def profile_of(file, lines=(2, 12)):
    costs = "".join(f"{line} 50\n" for line in lines)
    return f"events: Ir\nfl={file}\nfn=f\n{costs}summary: {50 * len(lines)}\n"


class Source(AnnotateTest):
    def write(self, name, text=TEXT):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        os.utime(path, (1, 1))
        return path

    def second_line(self, file, *options):
        lines = self.document(profile_of(file, [2]), "--source", "--context=0", *options)["source"]
        return lines[0]["source"] if lines else None

    def test_listing(self):
        self.write("a.c")
        result = self.annotate(profile_of("a.c"), "--source", "--context=1")
        self.assertEqual(result.stderr, "")
        self.assertEqual(result.stdout.split("\n\n")[3:], ["""\
100 100.0%  a.c
  .               1  line 1
 50  50.0%        2  line 2
  .               3  line 3""", """\
  .              11  line 11
 50  50.0%       12  line 12
  .              13  line 13
"""])
        whole = self.document(profile_of("a.c"), "--context=all")["source"]
        self.assertEqual([line["source"] for line in whole], TEXT.splitlines())

    def test_calls_follow_their_line_but_stay_out_of_sums(self):
        self.write("demo.c", TEXT * 2)
        self.assertRegex(self.annotate(CALLS, "-I", ".").stdout,
                         r" 22  line 2\n240  42.1% +-> 2 calls of save\n")
        lines = self.document(CALLS, "-I.")["source"]
        self.assertEqual(sum(line["self:Ir"] for line in lines), 520)

    def test_a_line_has_the_costs_of_every_function_that_it_became(self):
        self.write("v.h")
        profile = "events: Ir\nfl=v.h\nfn=f\n2 9000\nfn=tiny\n2 1\n9 1\nsummary: 9002\n"
        output = self.annotate(profile, "--format=csv", "--context=0", "--threshold=1").stdout
        self.assertEqual(output, "file,line,source,Ir\nv.h,2,line 2,9001\n")

    def test_folders_and_maps(self):
        for name in "one/a.c", "one/lib/a.c", "two words/a.c", "old/a.c":
            self.write(name, f"\n{name}\n")
        for file, options, found in [
            ("/gone/lib/a.c", [], None),
            ("/gone/lib/a.c", ["-Itwo words", "--include=one"], "one/lib/a.c"),
            ("/gone/a.c", ["-I", "two words", "-I", "one"], "two words/a.c"),
            ("old/a.c", ["-I", "one"], "old/a.c"),
            ("./old/../old/a.c", ["--path-map=old/=one"], "one/a.c"),
            ("/gone/a.c", ["--path-map=/go=one", "--path-map=/gone=two words"], "two words/a.c"),
            ("/one/a.c", ["--path-map=/=."], "one/a.c"),
        ]:
            self.assertEqual(self.second_line(file, *options), found, (file, options))

    def test_a_path_that_is_not_utf8(self):
        self.write(os.fsdecode(b"caf\xe9.c"))
        profile = profile_of("NAME").encode().replace(b"NAME", b"caf\xe9.c")
        self.assertRegex(self.annotate(profile, "--source").stdout, r"caf\\xe9\.c\n.*line 1\n")

    def test_source_stays_text(self):
        self.write("a.c", "\ufeffa\tb\r\n\x1b[2J\r\n=1")
        lines = self.document(profile_of("a.c", [2]), "--source")["source"]
        self.assertEqual([line["source"] for line in lines], ["a       b", "\\x1b[2J", "=1"])

    def test_a_file_that_has_changed(self):
        path = self.write("a.c")
        result = self.annotate(profile_of("a.c", [0, 2, 77]), "--source")
        self.assertIn("warning: a.c has no line 77", result.stderr)
        self.assertRegex(result.stdout, r"(?s)50 [^\n]*\(no line\).*50 [^\n]*77  \(past the end")
        os.utime(path, (2**32, 2**32))
        result = self.annotate(profile_of("a.c"), "--source")
        self.assertIn("warning: a.c is newer than the profile", result.stderr)
        self.assertIn("a.c (newer than the profile)", result.stdout)

    def test_only_text_files_are_read(self):
        os.mkfifo(self.folder / "pipe")
        self.write("binary", "a\0b\n\n")
        for file in "absent", "pipe", "binary", ".":
            output = self.annotate(profile_of(file), "--source").stdout
            self.assertIn(f"100 100.0%  {file} (not found)\n\n1 source file not found", output)

    def test_data_formats_warn_of_a_file_that_is_not_found(self):
        for option in "--format=csv", "--format=json":
            result = self.annotate(profile_of("absent"), "--source", option)
            self.assertIn("warning: 1 source file not found", result.stderr)

    def test_bad_options(self):
        for option, message in [("-Iabsent", "no folder 'absent'"), ("--path-map=a", "OLD=NEW"),
                                ("--context=-1", "whole number or all"),
                                ("--by=edge", "not with --by=edge")]:
            self.assert_refused(CALLS, "--source", option, saying=message)
