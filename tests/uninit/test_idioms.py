"""Library routines and optimised code handle undefined bytes without depending on them."""

from definedness import FOLDER, ORIGINS, PORTABLE, DefinednessTest


class Idioms(DefinednessTest):
    def test_string_routines_depend_on_just_the_bytes_that_decide(self):
        for linking, options in ("-pie", []), ("-pie", [PORTABLE]), ("-pie", [ORIGINS]), \
                ("-static", []):
            with self.subTest(linking=linking, options=options):
                program = self.compile("strings.c", "-w", "-fno-builtin", linking)
                run = self.check("-q", "--log-file=log", *options, program, status=None)
                self.assertEqual(run.stdout + run.stderr, "done\n")

    def test_string_code_without_symbols_is_not_blamed(self):
        self.require_processor("avx2", "bmi2")  # Else glibc picks other code.
        program = self.compile("nameless.c", "-w", "-fno-builtin", "-static", "-s")
        for options in [], [PORTABLE]:
            run = self.check("-q", *options, program)
            self.assertEqual(run.stdout, "0 false errors\n", f"{options}\n{run.stderr}")

    def check_guards(self, compiler):
        program = self.compile_with(compiler, FOLDER / "programs/guarded.cpp", "-w", "-O2",
                                    "-std=c++17")
        for options in [], [PORTABLE]:
            self.assertEqual(self.report(*options, program).places(), [])
            self.assertEqual(set(self.report(*options, program, "unguarded").places()),
                             {("UninitCondition", "member")})

    def test_a_guard_protects_a_value_in_gcc_s_code(self):
        self.check_guards("gcc")

    def test_a_guard_protects_a_value_in_clang_s_code(self):
        self.check_guards("clang")
