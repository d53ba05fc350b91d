"""Each command has help, examples that work and a man page; a slip gets a suggestion."""

import os
import re
import shutil

from harness import BUILD, DROP_IN, GRINDKIT, SOURCE, STOCK, ProductTest
from helping import TOOLS, all_help, examples_in, options_in


class Examples(ProductTest):
    def test_every_command_has_one_of_its_own(self):
        self.assertLessEqual({(), ("cachesim",), ("top",), ("gate", "collect")}, set(all_help()))
        for command, text in all_help().items():
            with self.subTest(command):
                start = " ".join(("grindkit", *command))
                self.assertTrue(text.startswith(f"usage: {start} "))
                self.assertTrue([line for line in examples_in(text) if line.startswith(start)])

    def test_the_readme_lists_every_command(self):
        page = (SOURCE / "README.md").read_text()
        for name in {command[0] for command in all_help() if command}:
            self.assertRegex(page, rf"\n\| \[?`grindkit {name}\b")

    def make_what_the_examples_name(self):
        (self.folder / "program.c").write_text(
            "#include <stdlib.h>\nint main(void) { free(malloc(1)); return 0; }\n")
        program = self.compile(self.folder / "program.c", "-fno-builtin")
        for name in "bench", "tests":
            shutil.copy(program, self.folder / name)
        (self.folder / "Makefile").write_text("check:\n\t./program\n")
        for tool, name in zip(TOOLS, ("memory.json", "cachesim.out.4242", "callcount.out.4242")):
            self.execute(GRINDKIT, tool, f"--{tool}-out-file={name}", program)
        for name in "old.out", "new.out":
            shutil.copy(self.folder / "callcount.out.4242", self.folder / name)
        self.execute(GRINDKIT, "gate", "collect", "--into=results", program)
        self.execute(GRINDKIT, "gate", "record", "--from=results")

    def test_they_all_run(self):
        self.make_what_the_examples_name()
        env = {"PATH": f"{BUILD}:{os.environ['PATH']}", "MAKEFLAGS": ""}
        lines = [line for text in all_help().values() for line in examples_in(text)]
        for line in dict.fromkeys(lines):
            with self.subTest(line):
                if line.startswith(("grindkit top ", "grindkit stat -p ")):
                    # It gets as far as looking for the process, whose number none can have.
                    line = line.replace("4242", str(2**31 - 1))
                    result = self.execute("sh", "-c", line, env=env, status=2)
                    self.assertIn(f"no process {2**31 - 1}:", result.stderr)
                else:
                    self.execute("sh", "-c", line, env=env)

    def test_the_stock_launcher_shows_one_for_each_tool(self):
        for tool in TOOLS:
            words = re.search(r"example:\n +valgrind (.*) \./program\n",
                              self.run_tool(tool, "--help").stdout)[1].split()
            self.execute(DROP_IN, *words, "true")
            self.assertGreater((self.folder / "result").stat().st_size, 0)
            (self.folder / "result").unlink()

    def test_a_tool_lists_all_its_own_options_and_no_others(self):
        for tool in TOOLS:
            own = self.run_tool(tool, "--help").stdout.rpartition("user options for")[2]
            self.assertEqual(options_in(all_help()[tool, ]),
                             re.findall(r"^    (--[\w-]+)", own, re.M))
            self.assertIn("--num-callers", self.execute(GRINDKIT, tool, "--help-debug").stdout)


class ManPages(ProductTest):
    def test_each_says_all_that_the_help_says(self):
        self.execute(SOURCE / "man/generate", GRINDKIT, self.folder, env={"DOCDIR": "/doc"})
        pages = {"-".join(("grindkit", *command)) + ".1": text
                 for command, text in all_help().items()}
        self.assertEqual({path.name for path in self.folder.iterdir()}, set(pages))
        if not shutil.which("groff"):
            self.skipTest("no groff")
        for page, text in pages.items():
            with self.subTest(page):
                result = self.execute("groff", "-man", "-ww", "-Tascii", "-P-cbu", "-rLL=500n",
                                      page)
                self.assertEqual(result.stderr, "")
                shown = " ".join(result.stdout.split())
                for line in text.splitlines():
                    if not re.fullmatch(r"\w+:", line):
                        words = re.sub("^usage:|^  #", "", line).split()
                        self.assertIn(" ".join(words), shown)

    def test_a_failing_program_fails_the_generator(self):
        (self.folder / "broken").write_text(
            f'#!/bin/sh\n[ "$2" != check ] && exec "{GRINDKIT}" "$@"\n')
        (self.folder / "broken").chmod(0o755)
        self.execute(SOURCE / "man/generate", "./broken", ".", env={"DOCDIR": "/doc"}, status=1)


class Suggestions(ProductTest):
    def complaint(self, line):
        return self.execute(GRINDKIT, *line.split(), status=2).stderr

    def test_commands_and_their_options(self):
        for line, meant in [
            ("anotate", "annotate"), ("falme", "flame"), ("cachesin true", "cachesim"),
            ("memchek true", "memcheck-lite"), ("calgrind true", "callcount"), ("tpo", "top"),
            ("help", "--help"), ("--verison", "--version"), ("doc", "doctor"),
            ("gate chekc", "check"), ("gate check --tolerence=heap=1%", "--tolerance"),
            ("annotate --treshold=1", "--threshold"), ("annotate --colour=never", "--color"),
            ("flame -folded", "--folded"), ("stat --d1=1,1,1", "--D1"), ("top --hlep", "--help"),
        ]:
            with self.subTest(line):
                self.assertIn(f"did you mean {meant}?", self.complaint(line))

    def test_a_distant_word_gets_none(self):
        for line in "xyz", "ls", "-", "merge -x", "annotate --banana", "flame --" + "x" * 5000:
            with self.subTest(line[:20]):
                self.assertRegex(self.complaint(line), r"\(see grindkit .*--help\)\n\Z")

    def test_tools_of_the_drop_in(self):
        self.assertIn("did you mean cachegrind?",
                      self.execute(DROP_IN, "--tool=cachgrind", "true", status=1).stderr)
        self.assertNotIn("did you mean",
                         self.execute(DROP_IN, "--tool=banana", "true", status=1).stderr)

    def test_options_of_the_tools(self):
        for tool, typed, meant in [
            ("memcheck-lite", "--leak-chek=full", "--leak-check=full"),
            ("memcheck-lite", "--memcheck:track-origin=yes", "--track-origins=yes"),
            ("memcheck-lite", "--error-exit-code=1", "--error-exitcode=1"),
            ("cachesim", "--explian=yes", "--explain=yes"),
            ("cachesim", "--log-file", "--log-file=<value>"),
            ("callcount", "--callcount-outfile=x", "--callcount-out-file=x"),
        ]:
            with self.subTest(typed):
                self.assertRegex(self.execute(GRINDKIT, tool, typed, "true", status=1).stderr,
                                 f"Unknown option: .*\n.*Did you mean {meant}\\?\n")
        distant = self.execute(GRINDKIT, "cachesim", "--banana=yes", "true", status=1).stderr
        self.assertRegex(distant, "Unknown option: --banana=yes\n.*Use --help")

    def test_the_core_takes_each_option_that_is_suggested_for_it(self):
        source = (SOURCE / "plugin/options.c").read_text()
        table = re.search(r"core_options\[\] = \{(.*?)\}", source, re.S)[1]
        listed = self.execute(STOCK, "--tool=none", "--help").stdout
        names = re.findall(r'"(.*?)"', table)
        self.assertIn("--xml", names)
        self.assertEqual([name for name in names if f"    {name}=" not in listed], [])
