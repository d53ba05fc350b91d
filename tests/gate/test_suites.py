"""Real test drivers, around the gate and under it, as docs/gate-recipes.md has them."""

import os

from gating import BASELINE, FAIL, INSTALLED, PASS, GateTest, recipe, regressions
from harness import needs

SUBJECT = """
    #include <stdlib.h>
    void *volatile sink;
    static void old_leak(void) { sink = malloc(30); }
    static void new_leak(void) { sink = malloc(7); }
    int main(int argc, char **argv) {
        old_leak();
        if (getenv("REGRESS") && (argc == 1 || *argv[1] == 'b'))
            new_leak();
        sink = 0;
        return 0;
    }
"""
REGRESS = {**INSTALLED, "REGRESS": 1}


def whole_suite(driver):
    """The command that the recipe records for this driver."""
    (line,) = [line for line in recipe("A whole suite")[0].splitlines() if f" -- {driver} " in line]
    return line.removeprefix("grindkit gate record -- ").split()


class Suites(GateTest):
    def setUp(self):
        super().setUp()
        self.write("subject.c", SUBJECT)

    def step(self, *command, env=INSTALLED, **options):
        return self.execute(*command, env=env, **options)

    def gate_whole_suite(self, *command, runs):
        self.record(command=command, env=INSTALLED)
        self.assertEqual({name: program["starts"] for name, program in
                          self.entry()["programs"].items()}, {"subject": runs})
        report = self.check(FAIL, command=command, env=REGRESS)
        self.assertEqual(regressions(report), [("leak", "new_leak", 0, 7)])

    def test_make_that_also_compiles(self):
        self.write("Makefile", "CFLAGS = -g\ncheck: subject\n\t./subject a\n\t./subject b | cat\n")
        self.gate_whole_suite(*whole_suite("make"), "-j2", runs=2)

    @needs("autoreconf", "automake")
    def test_automake(self):
        self.write("configure.ac", "AC_INIT([s], [1])\nAM_INIT_AUTOMAKE([foreign])\nAC_PROG_CC\n"
                                   "AC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n")
        self.write("Makefile.am",
                   "check_PROGRAMS = subject\nTESTS = subject\n" + recipe("Automake")[0])
        self.step("autoreconf", "-i")
        self.step("./configure")
        make = "make", "check"
        self.step(*make, "GATE=record")
        self.step(*make)
        self.assertIn("FAIL: subject", self.step(*make, env=REGRESS, status=2).stdout)

    @needs("cmake", "ctest")
    def test_ctest(self):
        (test,) = recipe("CTest")
        self.write("CMakeLists.txt", """\
            cmake_minimum_required(VERSION 3.13)
            project(s C)
            enable_testing()
            add_executable(subject subject.c)
        """ + "".join(test.replace(":unit>", f":subject> {name}").replace("unit", name)
                      for name in "abc"))
        self.step("cmake", "-B", "build", "-DCMAKE_BUILD_TYPE=Debug")
        self.step("cmake", "--build", "build")
        ctest = whole_suite("ctest")
        self.gate_whole_suite(*ctest, runs=3)
        self.step("cmake", "-B", "build", "-DGATE=record")
        self.step(*ctest)
        self.step("cmake", "-B", "build", "-DGATE=check")
        self.assertRegex(self.step(*ctest, env=REGRESS, status=8).stdout,
                         r"1 tests failed out of 3(.|\n)*2 - b")

    @needs("meson", "ninja")
    def test_meson(self):
        self.write("meson.build", """\
            project('s', 'c')
            subject = executable('subject', 'subject.c')
            foreach name : ['a', 'b', 'c']
              test(name, subject, args: name)
            endforeach
        """)
        self.step("meson", "setup", "build")
        record, check = recipe("Meson")[0].splitlines()
        self.step("sh", "-c", record)
        self.assertEqual(set(self.entries()), {"subject a", "subject b", "subject c"})
        self.assertRegex(self.step("sh", "-c", check, env=REGRESS, status=1).stdout,
                         r"Ok: +2 (.|\n)*Fail: +1 ")
        (self.folder / BASELINE).unlink()
        self.gate_whole_suite(*whole_suite("meson"), runs=3)

    @needs("cargo")
    def test_cargo(self):
        self.write("Cargo.toml", '[package]\nname = "crate1"\nversion = "0.1.0"\n')
        self.write("build.rs", "fn main() {}\n")
        self.write("src/main.rs", """\
            fn main() {}
            #[test]
            fn forgets() {
                std::mem::forget(vec![1u8; 30]);
                if std::env::var_os("REGRESS").is_some() {
                    std::mem::forget(String::from("surplus"));
                }
                // The harness then has to wait, and allocates a handle for that.
                std::thread::sleep(std::time::Duration::from_millis(500));
            }
        """)
        env = {"HOME": os.path.expanduser("~"), "CARGO_TARGET_DIR": "target", **INSTALLED}
        command = *whole_suite("cargo"), "--offline"
        self.record(command=command, env=env)
        self.assertEqual(list(self.entry()["programs"]), ["crate1"])
        self.assertEqual([found["bytes"] for found in self.entry()["findings"]], [30])
        report = self.check(FAIL, command=command, env={**env, **REGRESS})
        self.assertEqual([(found["bytes"], found["place"]["file"], found["place"]["line"])
                          for found in report["regressions"]], [(7, "src/main.rs", 6)])

    @needs("mpicc", "mpirun")
    def test_mpi_ranks(self):
        self.write("subject.c", """\
            #include <mpi.h>
            #include <stdlib.h>
            void *volatile sink;
            static void new_leak(void) { sink = malloc(7); sink = 0; }
            int main(void) {
                int rank;
                MPI_Init(0, 0);
                MPI_Comm_rank(MPI_COMM_WORLD, &rank);
                if (rank == 1 && getenv("REGRESS"))
                    new_leak();
                return MPI_Finalize();
            }
        """)
        self.step("mpicc", "-g", "subject.c", "-o", "solver")
        self.write("mpi.supp", recipe("MPI")[1])
        env = {"OMPI_ALLOW_RUN_AS_ROOT": 1, "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": 1,
               "OMPI_MCA_rmaps_base_oversubscribe": 1, "OMPI_MCA_btl": "self,vader",
               "OMPI_MCA_pml": "ob1", **INSTALLED}
        *collect, record = recipe("MPI")[0].replace("-n 4", "-n 2").splitlines()
        self.step("sh", "-ec", "\n".join([*collect, record]), env=env)
        self.assertEqual(self.entry()["programs"]["solver"]["starts"], 2)
        self.check(PASS, "--from=results", command=[])
        self.step("sh", "-ec", "\n".join(collect), env={**env, **REGRESS})
        self.assertIn(("leak", "new_leak", 0, 7),
                      regressions(self.check(FAIL, "--from=results", command=[])))
