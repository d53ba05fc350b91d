"""grindkit TOOL and grindkit-valgrind start the right tool and pass everything else through."""

import os
import shutil
import signal
import subprocess

from harness import DROP_IN, GRINDKIT, LIBDIR, SOURCE, STOCK, ProductTest

TOOLS = {"memcheck": "memcheck-lite", "cachegrind": "cachesim", "callgrind": "callcount"}
PRINT_MAPPINGS = ("cat", "/proc/self/maps")


class LauncherTest(ProductTest):
    def assert_runs(self, tool, *command, **options):
        mappings = self.execute(*command, *PRINT_MAPPINGS, **options).stdout
        self.assertIn(f"/{tool}-amd64-linux\n", mappings)

    def profiles(self):
        return [".".join(path.name.split(".")[:2]) for path in sorted(self.folder.glob("*.out.*"))]


class Grindkit(LauncherTest):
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
        for command in (*TOOLS.values(), "annotate", "flame", "--print-bindir", "--print-libdir"):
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
    def test_stock_names_run_our_tools(self):
        for stock_name, tool in TOOLS.items():
            with self.subTest(stock_name):
                self.assert_runs(tool, DROP_IN, "-q", f"--tool={stock_name}")
        self.assertEqual(self.profiles(), ["cachegrind.out", "callgrind.out"])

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

    def test_traced_children_stay_under_our_tool(self):
        for stock_name, tool in TOOLS.items():
            with self.subTest(stock_name):
                self.assert_runs(tool, DROP_IN, "-q", f"--tool={stock_name}",
                                 "--trace-children=yes", "env", "-i", "sh", "-c", '"$@"; :', "-")
        self.assertEqual(set(self.profiles()), {"cachegrind.out", "callgrind.out"})

    def test_what_build_systems_ask(self):
        version = subprocess.check_output([STOCK, "--version"], text=True)
        self.assertEqual(self.execute(DROP_IN, "--version").stdout, version)
        self.assertIn("--leak-check", self.execute(DROP_IN, "--tool=memcheck", "--help").stdout)


class DefaultOptions(LauncherTest):
    """The current folder is self.folder, and the home folder is below it."""

    def setUp(self):
        super().setUp()
        (self.folder / "home").mkdir()
        self.env = {"HOME": self.folder / "home"}

    def write(self, name, text, mode=0o644):
        (self.folder / name).write_text(text)
        (self.folder / name).chmod(mode)

    def assert_picks(self, tool, *options):
        self.assert_runs(tool, DROP_IN, *options, env=self.env)

    def test_each_source_names_the_tool_and_outranks_those_before(self):
        self.write("home/.valgrindrc", "-q\r\n\r\n--tool=none\r\n--tool=cachegrind\r\n")
        self.assert_picks("cachesim")
        self.env["VALGRIND_OPTS"] = "  -q --tool='none' "
        self.assert_picks("none")
        self.write(".valgrindrc", "--tool=callgrind")
        self.assert_picks("callcount")
        self.assert_picks("lackey", "--tool=lackey")
        self.assert_runs("cachesim", GRINDKIT, "cachesim", env=self.env)

    def test_a_quoted_value_is_no_option(self):
        self.env["VALGRIND_OPTS"] = '--tool=callgrind --log-file="a --tool=none"'
        self.assert_picks("callcount")
        self.assertTrue((self.folder / "a --tool=none").exists())

    def test_a_file_that_others_may_write_is_not_trusted(self):
        self.env["VALGRIND_OPTS"] = "--tool=none"
        self.write(".valgrindrc", "--tool=callgrind", mode=0o666)
        self.assert_picks("none")

    def test_the_file_in_the_home_folder_is_read_once(self):
        self.write(".valgrindrc", "--tool=callgrind")
        self.env = {"HOME": self.folder, "VALGRIND_OPTS": "--tool=none"}
        self.assert_picks("none")

    def test_command_line_only(self):
        self.env["VALGRIND_OPTS"] = "--tool=none"
        self.assert_picks("memcheck-lite", "--command-line-only=yes")

    def test_traced_children_keep_the_tool_in_another_folder(self):
        self.write(".valgrindrc", "--tool=callgrind")
        (self.folder / "other").mkdir()
        self.write("other/.valgrindrc", "--tool=none")
        self.assert_picks("callcount", "--trace-children=yes", "env", "--chdir=other")

    def test_an_option_with_a_prefix_reaches_only_its_tool(self):
        self.write(".valgrindrc", "--memcheck:leak-check=full --cachegrind:cachegrind-out-file=a")
        self.env["VALGRIND_OPTS"] = "--callgrind:callgrind-out-file=b --massif:heap=no"
        for stock_name, file in ("cachegrind", "a"), ("callgrind", "b"):
            self.assert_picks(TOOLS[stock_name], f"--tool={stock_name}")
            self.assertIn(f"grindkit {TOOLS[stock_name]} 1", (self.folder / file).read_text())
        self.assert_picks("none", "--tool=none")

    def test_memcheck_s_prefix(self):
        program = self.compile(SOURCE / "examples/weather.c")
        self.assertNotIn("are definitely lost", self.execute(DROP_IN, program).stderr)
        self.write(".valgrindrc", "--memcheck:leak-check=full --cachegrind:cache-sim=no")
        self.assertIn("are definitely lost", self.execute(DROP_IN, program, env=self.env).stderr)


class ValgrindOnThePath(LauncherTest):
    def test_the_folder_s_valgrind_runs_our_tools_and_the_stock_ones(self):
        folder = self.execute(GRINDKIT, "--print-bindir").stdout.rstrip("\n")
        self.assertEqual(os.listdir(folder), ["valgrind"])
        env = {"PATH": f"{folder}:{folder}:{os.environ['PATH']}"}
        self.assert_runs("cachesim", "valgrind", "--tool=cachegrind", env=env)
        self.assert_runs("none", "valgrind", "--tool=none", env=env)
        self.assert_runs("callcount", "valgrind", "--tool=callgrind", "--trace-children=yes", "env",
                         env=env)

    def test_a_drop_in_in_the_stock_launcher_s_place_does_not_loop(self):
        stock = bytes(STOCK) + b"\0"
        copy = self.folder / "vg"
        copy.write_bytes(DROP_IN.read_bytes().replace(stock, b"./vg".ljust(len(stock), b"\0")))
        copy.chmod(0o755)
        result = self.execute(copy, "--tool=none", "true", status=2)
        self.assertIn("./vg is this program and not Valgrind", result.stderr)
