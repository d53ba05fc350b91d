"""grindkit TOOL and grindkit-valgrind start the right tool and pass everything else through."""

import os
import shutil
import signal
import subprocess
import unittest

from harness import DROP_IN, GRINDKIT, LIBDIR, STOCK, ProductTest

TOOLS = {"memcheck": "memcheck-lite", "cachegrind": "cachesim", "callgrind": "callcount"}
PRINT_MAPPINGS = ("cat", "/proc/self/maps")
needs_memcheck_lite = unittest.skipUnless(
    (LIBDIR / "memcheck-lite-amd64-linux").exists(), "memcheck-lite is not built"
)


class LauncherTest(ProductTest):
    def assert_runs(self, tool, *command, **options):
        mappings = self.execute(*command, *PRINT_MAPPINGS, **options).stdout
        self.assertIn(f"/{tool}-amd64-linux\n", mappings)

    def profiles(self):
        return [path.name.rsplit(".", 1)[0] for path in sorted(self.folder.glob("*.out.*"))]


class Grindkit(LauncherTest):
    @needs_memcheck_lite
    def test_each_tool_runs_and_ends_as_the_program_does(self):
        for tool in TOOLS.values():
            with self.subTest(tool):
                self.assert_runs(tool, GRINDKIT, tool, "-q")
                self.execute(GRINDKIT, tool, "sh", "-c", "exit 7", status=7)
                self.execute(GRINDKIT, tool, "sh", "-c", "kill $$", status=-signal.SIGTERM)

    def test_default_file_name(self):
        self.execute(GRINDKIT, "cachesim", "true")
        self.assertEqual(self.profiles(), ["cachesim.out"])

    def test_arguments_after_the_program_are_its_own(self):
        arguments = ["--tool=none", "--help", "", "a b"]
        for launcher in [GRINDKIT, "cachesim"], [DROP_IN, "--tool=cachegrind", "--"]:
            result = self.execute(*launcher, "printf", "[%s]", *arguments)
            self.assertEqual(result.stdout, "[--tool=none][--help][][a b]")
        self.assertEqual(self.profiles(), ["cachegrind.out", "cachesim.out"])

    def test_another_valgrind_lib_is_replaced(self):
        result = self.execute(GRINDKIT, "cachesim", "-q", "env", env={"VALGRIND_LIB": "/nowhere"})
        settings = [line for line in result.stdout.splitlines() if line.startswith("VALGRIND_LIB=")]
        self.assertEqual(settings, [f"VALGRIND_LIB={LIBDIR}"])

    def test_libdir_serves_the_stock_launcher(self):
        folder = self.execute(GRINDKIT, "--print-libdir").stdout.rstrip("\n")
        self.assert_runs("cachesim", STOCK, "--tool=cachesim", env={"VALGRIND_LIB": folder})

    def test_version_and_help(self):
        self.assertRegex(self.execute(GRINDKIT, "--version").stdout, r"\Agrindkit \d+\.\d+\.\d+\n")
        output = self.execute(GRINDKIT, "--help").stdout
        for command in (*TOOLS.values(), "annotate", "--print-libdir"):
            self.assertIn(f"\n  {command} ", output)
        self.assertIn("--cachesim-out-file", self.execute(GRINDKIT, "cachesim", "--help").stdout)

    def test_bad_usage(self):
        for arguments, message in [
            ([], "usage: "),
            (["cachesin"], "unknown command 'cachesin'"),
            (["callgrind", "true"], "counterpart here is callcount"),
            (["cachesim"], "no program"),
            (["cachesim", "-q", "--"], "no program"),
            (["cachesim", "--tool=none", "true"], "--tool=none contradicts"),
        ]:
            with self.subTest(arguments):
                self.assertIn(message, self.execute(GRINDKIT, *arguments, status=2).stderr)


class BrokenPluginFolder(LauncherTest):
    def failure_of_copy(self, name, *left_out):
        tree = self.folder / name
        shutil.copytree(LIBDIR, tree / "libexec", symlinks=True,
                        ignore=shutil.ignore_patterns(*left_out))
        shutil.copy(GRINDKIT, tree)
        return self.execute(tree / "grindkit", "cachesim", "true", status=2).stderr

    def test_space_in_the_path(self):
        self.assertRegex(self.failure_of_copy("a b"), "a b/libexec' has a space")

    def test_missing_plugin(self):
        self.assertRegex(self.failure_of_copy("a", "cachesim-*"), "libexec/cachesim-.*No such file")

    def test_missing_core_file(self):
        self.assertIn("default.supp is missing", self.failure_of_copy("a", "default.supp"))


class DropIn(LauncherTest):
    @needs_memcheck_lite
    def test_stock_names_run_our_tools(self):
        for stock_name, tool in TOOLS.items():
            with self.subTest(stock_name):
                self.assert_runs(tool, DROP_IN, "-q", f"--tool={stock_name}")
        self.assertEqual(self.profiles(), ["cachegrind.out", "callgrind.out"])

    @needs_memcheck_lite
    def test_the_default_is_memcheck_lite(self):
        self.assert_runs("memcheck-lite", DROP_IN)

    def test_our_own_names(self):
        self.assert_runs("cachesim", DROP_IN, "--tool=cachesim")
        self.assertEqual(self.profiles(), ["cachesim.out"])

    def test_the_last_tool_option_wins(self):
        self.assert_runs("cachesim", DROP_IN, "--tool=none", "--tool=cachegrind")
        self.assert_runs("none", DROP_IN, "--tool=cachegrind", "--tool=none")

    def test_other_tools_get_the_stock_environment(self):
        command = ("-q", "--tool=none", "env")
        self.assertEqual(self.execute(DROP_IN, *command).stdout,
                         self.execute(STOCK, *command).stdout)

    @needs_memcheck_lite
    def test_valgrind_opts_gives_options_but_not_the_tool(self):
        env = {"VALGRIND_OPTS": "--tool=none --cachegrind-out-file=named"}
        self.assert_runs("cachesim", DROP_IN, "--tool=cachegrind", env=env)
        self.assertTrue((self.folder / "named").exists())
        self.assert_runs("memcheck", STOCK, env={"VALGRIND_OPTS": "--tool=none"})
        self.assert_runs("memcheck-lite", DROP_IN, env={"VALGRIND_OPTS": "--tool=none"})

    def test_as_valgrind_on_the_path(self):
        (self.folder / "valgrind").symlink_to(DROP_IN)
        env = {"PATH": f"{self.folder}:{os.environ['PATH']}"}
        self.assert_runs("cachesim", "valgrind", "--tool=cachegrind", env=env)
        self.assert_runs("none", "valgrind", "--tool=none", env=env)

    @needs_memcheck_lite
    def test_what_build_systems_ask(self):
        version = subprocess.check_output([STOCK, "--version"], text=True)
        self.assertEqual(self.execute(DROP_IN, "--version").stdout, version)
        self.assertIn("--leak-check", self.execute(DROP_IN, "--tool=memcheck", "--help").stdout)
