"""The manual's example of a tool counts what programs/branches.S works out."""

import re
import signal

from harness import BUILD, LIBDIR, ProductTest

TOOL = BUILD / "examples/engine/branches-amd64-linux"
ROW = re.compile(r"== +(\d+) +(\d+) +(\d+)  (.*)")

IN_EVERY_RUN = {
    "every_fourth": (4_250_002, 2_000_000, 1_749_999),
    "counted": (10, 8, 7),
    "first_half": (2, 0, 0),
    "second_half": (3, 1, 1),
    "repeated": (9, 0, 0),
    "with_cpuid": (3, 0, 0),
}


class Example(ProductTest):
    maxDiff = None

    def setUp(self):
        # Asking configure, so that an example that is merely missing fails.
        if 'S["TUNED_CHECKS_TRUE"]="#"' in (BUILD / "config.status").read_text():
            self.skipTest("the engine is not built")
        super().setUp()
        libdir = self.folder / "libexec"
        libdir.mkdir()
        for file in TOOL, *LIBDIR.iterdir():
            (libdir / file.name).symlink_to(file)
        self.env = {"VALGRIND_LIB": libdir}

    def reports(self, *arguments, status=0):
        """The counts of each process by function, in the order in which the processes end."""
        program = self.compile("branches.S", "-nostdlib", "-static")
        log = self.run_tool("branches", "--show-below-main=yes", program, *arguments,
                            env=self.env, status=status).stderr
        return [{name: tuple(map(int, numbers)) for *numbers, name in ROW.findall(table)}
                for table in log.split("taken  function")[1:]]

    def test_counts_of_each_function(self):
        self.assertEqual(self.reports(), [{**IN_EVERY_RUN, "_start": (11, 2, 0)}])

    def test_help_shows_no_option_that_the_tool_lacks(self):
        self.assertIn("valgrind --tool=branches ./program\n",
                      self.run_tool("branches", "--help", env=self.env).stdout)

    def test_a_fault_takes_back_the_rest_of_its_block(self):
        self.assertEqual(self.reports("fault", status=-signal.SIGSEGV),
                         [{**IN_EVERY_RUN, "_start": (7, 1, 1), "faulting": (2, 0, 0)}])

    def test_a_child_counts_only_its_own_work(self):
        child, parent = self.reports("and", "fork")
        self.assertEqual(child, {"forking": (5, 1, 1)})
        self.assertEqual(parent, {**IN_EVERY_RUN, "_start": (8, 2, 1), "forking": (13, 1, 0)})
