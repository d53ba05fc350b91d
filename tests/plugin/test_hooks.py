"""The core itself calls each hook of each tool. A new hook needs its cause in one of the runs."""

import re
import subprocess
from pathlib import Path

from harness import BUILD, LIBDIR, STOCK, ProductTest

WATCHER = Path(__file__).with_name("watch_hooks.py")
SUPPRESSION = "{\nother\nMemcheck:Addr1\nfun:main\nsrc:elsewhere.c\n}\n"
# doctor/test_dead_ends.py reaches these, which takes a while.
AT_LIMITS = {"__wrap_vgModuleLocal_am_barf_toolow", "__wrap_vgPlain_core_panic"}


class Hooks(ProductTest):
    def functions_in(self, *files):
        return set(re.findall(r"(?m) [tT] (\S+)$", self.execute("nm", *files).stdout))

    def missed(self, name, *runs):
        tool, = LIBDIR.glob(f"{name}-*64-linux")
        ours = self.functions_in(BUILD / "plugin/libplugin.a", *(BUILD / name).rglob("*.o"),
                                 *(BUILD / "plugin/hooks").rglob("*.o"))
        left = {symbol for symbol in self.functions_in(tool) if re.fullmatch(r"__wrap_\w+", symbol)}
        self.assertIn("__wrap_vgPlain_nuke_all_threads_except", left)
        left -= AT_LIMITS
        for arguments in runs:
            env = {"VALGRIND_LAUNCHER": STOCK, "VALGRIND_LIB": LIBDIR, "HOOKS": " ".join(left),
                   "OUR_FUNCTIONS": " ".join(ours)}
            log = self.execute("gdb", "-batch", "-nx", "-readnever", "-x", WATCHER, "--args", tool,
                               f"--tool={name}", *arguments, env=env).stdout
            left -= set(re.findall(r"(?m)^reached (\w+)", log))
        return left

    def runs(self, *options):
        program = self.compile("hooked.c")
        return [*options, "--read-inline-info=yes", program], ["--no-such-option", program]

    def run_that_gdb_attaches_to(self):
        prefix = f"--vgdb-prefix={self.folder}/vgdb"
        command = f"target remote | {STOCK.with_name('vgdb')} --wait=60 {prefix}"
        gdb = subprocess.Popen(["gdb", "-batch", "-nx", "-readnever", "-ex", command],
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(gdb.wait)
        self.addCleanup(gdb.kill)
        return ["--vgdb-error=0", prefix, "true"]

    def test_memcheck_lite(self):
        (self.folder / "other.supp").write_text(SUPPRESSION)
        runs = *self.runs("--suppressions=other.supp"), self.run_that_gdb_attaches_to()
        self.assertEqual(self.missed("memcheck-lite", *runs), set())

    def test_cachesim(self):
        runs = *self.runs(), self.run_that_gdb_attaches_to()
        self.assertEqual(self.missed("cachesim", *runs), set())

    def test_callcount(self):
        runs = *self.runs(), self.run_that_gdb_attaches_to()
        self.assertEqual(self.missed("callcount", *runs), set())

    def test_a_hook_without_a_cause_is_missed(self):
        self.assertIn("__wrap_vgPlain_synth_sigill", self.missed("callcount", ["true"]))
