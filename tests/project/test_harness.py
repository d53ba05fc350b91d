"""The harness builds a program once, and never hands out one that is out of date."""

import os
import shutil
from unittest import mock

from harness import SOURCE, ProductTest

ANSWER = SOURCE / "tests/project/programs/answer.c"


class ProgramCache(ProductTest):
    def answer(self, *flags):
        return self.execute(self.compile(ANSWER, *flags), status=None).returncode

    def test_a_program_is_built_once_for_each_set_of_flags(self):
        counter = self.folder / "gcc"
        counter.write_text(f"#!/bin/sh\necho >>{self.folder}/runs\n"
                           f'exec {shutil.which("gcc")} "$@"\n')
        counter.chmod(0o755)
        with mock.patch.dict(os.environ, PATH=f"{self.folder}:{os.environ['PATH']}"):
            for number in 1, 2, 1, 2:
                self.assertEqual(self.answer(f"-DANSWER={number}"), number)
                (self.folder / "answer").write_text("spoilt")
        self.assertEqual((self.folder / "runs").read_text(), "\n\n")

    def test_generated_sources_headers_and_libraries_are_read_again(self):
        for number in 3, 4:
            (self.folder / "answer.h").write_text(f"#define ANSWER {number}\n")
            (self.folder / "part.c").write_text(f"int part(void) {{ return {number}; }}\n")
            self.compile(self.folder / "part.c", "-c", name="part.o")
            self.execute("ar", "rc", "libpart.a", "part.o")
            for flags in (["-include", "answer.h"], ["-I.", "-DHEADER=<answer.h>"],
                          [f"-I{self.folder}", "-DHEADER=<answer.h>"], ["part.c"],
                          ["-L.", "-lpart"], ["-Wl,libpart.a"]):
                self.assertEqual(self.answer(*flags), number, flags)

    def test_a_failed_build_fails_each_time(self):
        for _ in range(2):
            self.assertRaisesRegex(AssertionError, "undefined reference", self.answer)
