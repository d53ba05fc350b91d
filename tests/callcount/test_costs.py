"""Instruction counts, lines, names, cache events and memory."""

from collections import Counter
from pathlib import Path

from call_profile import CallcountTest
from profiles import read_profile

HERE = Path(__file__).parent


def line_of(comment):
    lines = (HERE / "programs" / "known_costs.S").read_text().splitlines()
    return next(number for number, text in enumerate(lines, 1) if text.endswith(f"// {comment}"))


class KnownCosts(CallcountTest):
    def setUp(self):
        super().setUp()
        self.program = self.compile("known_costs.S", "-nostdlib", "-static")

    def test_self_and_inclusive(self):
        profile = self.profile(self.program)
        costs = {name: (cost["Ir"], profile.inclusive(name))
                 for name, cost in profile.self_costs.items()}
        expected = {"_start": (37, 118), "outer": (20, 60), "leaf": (42, 42), "countdown": (19, 19)}
        self.assertEqual(costs, expected)
        self.assertEqual(profile.edge_costs["_start", "countdown"]["Ir"], 19)
        self.assertEqual(profile.edge_costs["countdown", "countdown"]["Ir"], 0)
        self.assertRegex(self.log, r"Collected : 118\n(.|\n)*I   refs: +118\n.*Calls: +36\n")

    def test_lines_and_call_sites(self):
        profile = self.profile(self.program)
        file = profile.files["leaf"]
        self.assertEqual(profile.lines[file, line_of("loop")]["Ir"], 10)
        self.assertEqual(profile.lines[file, line_of("leaf")]["Ir"], 21)
        self.assertEqual(profile.sites["_start", "outer", line_of("first site")], 10)
        self.assertEqual(profile.sites["_start", "leaf", line_of("second site")], 1)
        self.assertEqual(profile.sites["outer", "leaf", line_of("inner site")], 10)
        self.assertEqual(profile.sites["outer", "leaf", line_of("tail site")], 10)

    def test_instruction_addresses_are_those_of_the_file(self):
        program = self.compile("known_costs.S", "-nostdlib", "-static-pie")
        symbols = self.execute("nm", program).stdout.split()
        leaf = int(symbols[symbols.index("leaf") - 2], 16)
        profile = self.profile("--dump-instr=yes", program)
        counts = {address: cost["Ir"] for (name, address), cost in profile.addresses.items()
                  if name == "leaf"}
        self.assertEqual(counts, {leaf: 21, leaf + 1: 21})


class SameAsCachesim(CallcountTest):
    def compare(self, source, *flags, options=(), status=0):
        program = self.compile(source, "-w", *flags)
        self.run_tool("cachesim", "--cachesim-out-file=cache", "--branch-sim=no", *options, program,
                      status=status)
        expected = read_profile(self.folder / "cache")
        plain = self.profile(program, status=status)
        self.assertEqual(plain.totals, Counter(Ir=expected.totals["Ir"]))
        simulated = self.profile("--cache-sim=yes", *options, program, status=status)
        self.assertEqual(simulated.events, expected.events)
        self.assertEqual(simulated.totals, expected.totals)
        self.assertEqual(simulated.sites, plain.sites)

        own_lines = [key for key in expected.lines if key[0].endswith(Path(source).name) and key[1]]
        self.assertTrue(own_lines)
        for key in own_lines:
            self.assertEqual(simulated.lines[key], expected.lines[key], key)
            self.assertEqual(plain.lines[key]["Ir"], expected.lines[key]["Ir"], key)
        return simulated

    def test_with_faults(self):
        self.compare("faults.c", "-O1", "-static")

    def test_with_a_crash(self):
        self.compare(HERE / "cases" / "fatal_signal.c", "-static", status=-11)

    def test_with_signals(self):
        self.compare(HERE / "cases" / "signal_styles.c", "-O2", "-static")

    def test_with_coroutines(self):
        self.compare(HERE / "cases" / "coroutines.c", "-static")

    def test_with_cold_parts_and_small_caches(self):
        options = ("--I1=1024,2,32", "--D1=2048,4,64", "--LL=16384,8,64")
        self.compare(HERE / "cases" / "cold_parts.c", "-O2", "-static", options=options)

    def test_with_exceptions_and_libraries(self):
        self.compare(HERE / "cases" / "exceptions.cpp")

    def test_misses_go_to_their_path(self):
        profile = self.compare("strides.c", "-static")
        misses = {path.functions[-2]: path.cost["D1mr"] for path in profile.paths
                  if path.functions[-1] == "scan"}
        self.assertAlmostEqual(misses["sparse"], 4096, delta=2)  # The stack may miss too.
        self.assertAlmostEqual(misses["dense"], 64, delta=2)
        self.assertEqual(profile.edge_costs["dense", "scan"]["D1mr"], misses["dense"])


class Names(CallcountTest):
    def test_static_functions_of_one_name_stay_apart(self):
        objects = [self.compile("namesake.c", "-c", f"-DENTRY={name}", name=f"{name}.o")
                   for name in ("first", "second")]
        main = self.folder / "main.c"
        main.write_text("void first(int), second(int); int main() { first(3); second(4); }")
        profile = self.profile(self.compile(main, *objects, "-static"))
        self.assertEqual(profile.edges["first", "helper"], 3)
        self.assertEqual(profile.edges["second", "helper'2"], 4)

    def test_libraries_that_share_an_address_stay_apart(self):
        first, second = (
            self.compile("namesake.c", "-shared", "-fpic", f"-DENTRY={name}", name=f"{name}.so")
            for name in ("first", "other")
        )
        arguments = (first, "first", second, "other", first, "first")
        profile = self.profile(self.compile("loader.c"), *arguments)
        self.assertEqual((profile.calls["first"], profile.calls["other"]), (2, 1))
        self.assertEqual(profile.edges["first", "helper"], 1 + 5)
        self.assertEqual(profile.edges["other", "helper'2"], 3)

    def test_a_wrapped_function_is_entered_once(self):
        profile = self.profile(self.compile("wrapper.c"))
        self.assertEqual(profile.calls["original"], 3)
        self.assertEqual(profile.edges["main", "original"], 0)


class Memory(CallcountTest):
    def measure(self, program, *arguments):
        result = self.run_tool("callcount", "--callcount-out-file=out", program, *arguments)
        return int(result.stdout), self.read()

    def test_follows_paths_and_not_calls(self):
        program = self.compile("long_runs.c", "-O2", "-static")
        short_kilobytes, short = self.measure(program, 100, 100)
        kilobytes, profile = self.measure(program, 100_000_000, 100_000)
        self.assertEqual(profile.calls["ping"] + profile.calls["pong"], 100_000_000)
        self.assertEqual(profile.calls["left"] + profile.calls["right"], 100_000)
        self.assertLess(len(profile.paths), len(short.paths) + 5)
        self.assertLess(kilobytes, short_kilobytes + 16 * 1024)


class TunedCode(CallcountTest):
    def test_gives_the_profile_of_plain_ir(self):
        for source in ("plt_styles.c", "exceptions.cpp", "coroutines.c", "deep_recursion.c"):
            with self.subTest(source):
                program = self.compile(HERE / "cases" / source, "-w")
                tuned = self.profile("-v", program)
                self.assert_tuned(self.log)
                plain = self.profile("-v", "--tuned-code=no", program)
                self.assert_tuned(self.log, False)
                self.assertEqual(tuned.paths, plain.paths)
                self.assertEqual(tuned.lines, plain.lines)
                self.assertEqual(tuned.sites, plain.sites)
