"""An option that takes a function knows it by every name that annotate prints."""

import json
import re

from harness import GRINDKIT
from profiler_case import Scenarios, built, for_each_profiler

LEAF_COUNT = 27


@for_each_profiler
class Names(Scenarios):
    def program(self):
        return built("g++", "names.cpp")

    def annotate(self, *options):
        return self.execute(GRINDKIT, "annotate", "out", "--show=Ir", *options).stdout

    def costs(self, *options):
        rows = json.loads(self.annotate("--format=json", *options))["rows"]
        return {row["function"]: row.get("Ir", row.get("self:Ir")) for row in rows}

    def selected_by(self, names):
        """A function that two names select is toggled twice, and so is missing."""
        self.assertEqual(self.act("", *(f"--toggle-collect={name}" for name in names)).stderr, "")
        return {name: cost for name, cost in self.costs().items() if cost}

    def test_each_printed_name_selects_its_function_and_no_other(self):
        lists = []
        for demangling in "--demangle=no", "--demangle=yes":
            self.act("", demangling)
            lists += [self.costs("--filter=leaf", f"--names={style}")
                      for style in ("short", "full", "raw")]
            table = self.annotate("--filter=leaf", "--threshold=0")
            lists.append(re.findall(r"(?m)%  (.*leaf.*)$", table))
        leaves = self.costs("--filter=leaf")
        for names in sorted({tuple(sorted(names)) for names in lists}):
            with self.subTest(names):
                self.assertEqual(len(names), LEAF_COUNT)
                self.assertEqual(self.selected_by(names), leaves)

    def test_what_may_be_left_out_or_added(self):
        for names in [
            ["leaf_a", "leaf_b", "leaf_c", "leaf_d", "app.leaf_e", "leaf_k", "leaf_m", "leaf_n",
             "demo::leaf_g::h0123456789abcdef", "demo[ca63f166dbe9294]::leaf_i", "demo::leaf_j",
             "(anonymous namespace)::leaf_p", "leaf_box<...>::operator*"],
            ["leaf_a.constprop.0", "leaf_d(int)", "app.leaf_?", "leaf_m()", "leaf_n<...>(...)",
             "_ZN4demo6leaf_g17h*", "*::leaf_h", "leaf_box<*>::operator<<"],
        ]:
            self.assertEqual(len(self.selected_by(names)), len(names))

    def test_a_part_of_a_name_selects_nothing(self):
        names = ["leaf", "app", "demo", "leaf_box", "leaf_a.const", "leaf_m (other.cpp)", "*cdefE"]
        log = self.act("", *(f"--dump-before={name}" for name in names)).stderr
        self.assertEqual(re.findall(r"no function that ran matches --dump-before=(.*)", log), names)

    def test_code_without_a_symbol_goes_by_its_address(self):
        program = self.compile("names.cpp", name="bare")
        address = re.search(r"0*(\w+) T leaf_c.12", self.execute("nm", program).stdout)[1]
        self.execute("strip", program)
        name = f"bare+0x{address}"
        self.run_tool(self.tool, "-q", f"--{self.tool}-out-file=out", f"--toggle-collect={name}",
                      program)
        self.assertEqual([name for name, cost in self.costs().items() if cost],
                         [name if self.tool == "callcount" else "???"])
