"""The profilers' inlined calls are those that addr2line finds, for every instruction that ran."""

import os
import re
import shutil
import sys
from collections import Counter, defaultdict
from pathlib import Path

from harness import GRINDKIT, SOURCE, ProductTest, needs
from profiles import read_profile

sys.path.insert(0, str(SOURCE / "tests/callcount"))
from call_profile import CallProfile  # noqa: E402

DROP_UNUSED = "-ffunction-sections", "-Wl,--gc-sections"
REVENUE = "shop::revenue(shop::Catalogue const&, std::vector<shop::Order, " \
          "std::allocator<shop::Order> > const&)"
PRICE_OF = "shop::Catalogue::price_of(long) const"


def place(file, line):
    return (os.path.basename(file), int(line)) if int(line) else None


def are_equal(ours, theirs, tool):
    """GNU's gives the symbol in place of an innermost C++ function that has no mangled name."""
    if tool == "addr2line" and ours and theirs and not ours[-1][0].startswith(("_Z", "_R")):
        theirs = [*theirs[:-1], (ours[-1][0], theirs[-1][1])]
    return ours == theirs


class InliningTest(ProductTest):
    def profile(self, program, *options):
        self.run_tool("callcount", "--callcount-out-file=out", "--dump-instr=yes", "--demangle=no",
                      *options, program)
        return CallProfile((self.folder / "out").read_text())

    def oracle(self, tool, path, addresses):
        """By address: the inlined functions, outermost first, each with the place of its call."""
        text = self.execute(tool, "-a", "-f", "-i", "-e", path,
                            input="".join(f"{address:#x}\n" for address in addresses)).stdout
        chains = []
        for answer in re.split(r"(?m)^0x\w+\n", text)[1:]:
            names, places = answer.splitlines()[::2], answer.splitlines()[1::2]
            callers = [re.match(r"(.*):(\d*)", each).groups("0") for each in places[1:]]
            chains.append([(name, place(file, line or 0))
                           for name, (file, line) in zip(names, callers)][::-1])
        return dict(zip(addresses, chains, strict=True))

    def assert_agrees(self, profile, program, tool="addr2line", debug_file=None, least_share=0.25):
        ours = {address: [(call.function, place(call.file or "", call.line)) for call in chain]
                for (path, address), (chain, _, _) in profile.places.items()
                if path == str(program)}
        theirs = self.oracle(tool, debug_file or program, list(ours))
        wrong = [(hex(address), ours[address], theirs[address])
                 for address in ours if not are_equal(ours[address], theirs[address], tool)]
        self.assertFalse(wrong[:1], f"{len(wrong)} of {len(ours)} differ")
        self.assertGreater(sum(map(bool, ours.values())), len(ours) * least_share)

    def assert_lines_agree(self, profile, program):
        ours = {address: place(file, line) for (path, address), (_, file, line)
                in profile.places.items() if path == str(program) and line}
        theirs = self.execute("llvm-addr2line", "-e", program, input="\n".join(map(hex, ours)))
        places = [place(*each) for each in re.findall(r"(?m)^(.*):(\d+)", theirs.stdout)]
        self.assertEqual([pair for pair in zip(ours.values(), places, strict=True)
                          if pair[0] != pair[1]], [])


@needs("llvm-addr2line")
class AgainstAddr2line(InliningTest):
    def check(self, *flags, compiler="g++", tool="addr2line"):
        program = self.compile("shop.cpp", "-O2", *flags, compiler=compiler)
        profile = self.profile(program)
        self.assert_agrees(profile, program, tool)
        return profile

    def test_gcc_with_the_c_library(self):
        profile = self.check(*DROP_UNUSED)
        self.assert_agrees(profile, self.folder / "shop", "llvm-addr2line")
        libc, = {path for path, _ in profile.places if "/libc.so" in path}
        self.assert_agrees(profile, libc, "llvm-addr2line")
        for path in {path for path, _ in profile.places if re.search("/(shop|libc.so|ld-)", path)}:
            self.assert_lines_agree(profile, path)

    def test_compressed_dwarf_4_after_link_time_optimisation(self):
        self.check("-gdwarf-4", "-gz", "-flto", "-no-pie", tool="llvm-addr2line")

    @needs("ld.lld")
    def test_clang(self):
        profile = self.check(*DROP_UNUSED, "-fuse-ld=lld", compiler="clang++",
                             tool="llvm-addr2line")
        self.assert_lines_agree(profile, self.folder / "shop")

    def test_rust(self):
        program = self.compile("words.rs", "-O", compiler="rustc")
        profile = self.profile(program)
        for tool in "addr2line", "llvm-addr2line":
            self.assert_agrees(profile, program, tool)

    @needs("dwz")
    def test_separate_file_with_a_supplement(self):
        program = self.compile("shop.cpp", "-O2", *DROP_UNUSED)
        whole = shutil.copy(program, self.folder / "whole")
        (self.folder / ".debug").mkdir()
        for name in "shop.debug", "twin.debug":
            self.execute("objcopy", "--only-keep-debug", program, f".debug/{name}")
        self.execute("dwz", "-m", "common", "shop.debug", "twin.debug", cwd=self.folder / ".debug")
        self.execute("objcopy", "-g", "--add-gnu-debuglink=.debug/shop.debug", program)
        self.assert_agrees(self.profile(program), program, debug_file=whole)


@needs("llvm-addr2line")
class SplitDwarf(InliningTest):
    def build(self, compiler, *flags):
        """The tables of the second unit start within their sections."""
        for unit in "first", "second":
            self.execute(compiler, "-g", "-O2", *flags, f"-DUNIT={unit}", "-c",
                         Path(__file__).parent / "programs/scattered.c", "-o", f"{unit}.o")
        self.execute(compiler, "first.o", "second.o", "-static", *flags, "-o", "p")
        return self.folder / "p"

    def check(self, *build, packer=None):
        """LLVM 14 loses nested calls in split units, so it is asked about the same code unsplit."""
        whole = self.build(*build).rename(self.folder / "whole")
        program = self.build(*build, "-gsplit-dwarf")
        profile = self.profile(program)
        self.assert_agrees(profile, program, "llvm-addr2line", whole, least_share=0)
        self.assertEqual({chain[0].function for chain, _, _ in profile.places.values() if chain},
                         {"fill_first", "fill_second"})
        if packer:
            self.execute(packer, "first.dwo", "second.dwo", "-o", "p.dwp")
            for name in "first.dwo", "second.dwo":
                (self.folder / name).unlink()
            self.assertEqual(self.profile(program).places, profile.places)

    def test_gcc(self):
        self.check("gcc", "-gdwarf-5", "-gz")

    @needs("dwp")
    def test_gnus_dwarf_4_and_its_package(self):
        self.check("gcc", "-gdwarf-4", packer="dwp")

    @needs("llvm-dwp")
    def test_clang_and_its_package(self):
        self.check("clang", "-gdwarf-5", "-fno-split-dwarf-inlining", packer="llvm-dwp")


class Recording(InliningTest):
    def setUp(self):
        super().setUp()
        self.program = self.compile("shop.cpp", "-O2", *DROP_UNUSED)

    def read(self, tool, *options):
        self.run_tool(tool, f"--{tool}-out-file=out", *options, self.program)
        return read_profile(self.folder / "out")

    def test_both_tools_and_both_paths_agree(self):
        def chains(tool, *options):
            costs = Counter()
            for (function, *chain), cost in self.read(tool, *options).chains.items():
                if function in ("main", "main.cold") and chain:
                    costs[tuple(chain)] += cost["Ir"]
            return costs

        expected = chains("cachesim")
        self.assertGreater(sum(cost for chain, cost in expected.items()
                               if chain[:2] == (REVENUE, PRICE_OF)), 600 * 8)
        self.assertEqual(chains("cachesim", "--tuned-code=no"), expected)
        self.assertEqual(chains("callcount", "--tuned-code=no"), expected)

    def test_files_have_the_names_that_the_lines_give_them(self):
        profile = self.read("cachesim")
        spellings = defaultdict(set)
        for file, _ in profile.lines:
            spellings[os.path.normpath(file)].add(file)
        files = {call.file for chain in profile.inlined.chains for call in chain}
        self.assertEqual([file for file in files
                          if file not in spellings.get(os.path.normpath(file), {file})], [])
        file, line = profile.inlined.declarations[PRICE_OF]
        self.assertIn("long price_of(", Path(file).read_text().splitlines()[line - 1])

    def test_other_readers_see_the_same_with_and_without(self):
        for tool in "cachesim", "callcount":
            plain = self.read(tool, "--inline=no")
            self.assertNotIn("\n#in", (self.folder / "out").read_text())
            inlined = self.read(tool)
            self.assertEqual((inlined.functions, inlined.lines), (plain.functions, plain.lines))


class Lambdas(InliningTest):
    def test_each_has_a_row_and_its_line(self):
        (self.folder / "three.cpp").write_text("""volatile int sink;
            template <class F> static inline void repeat(int count, F f) { while (count--) f(0); }
            int main(int count, char **) {
                repeat(count * 30000, [&](int) { sink = count; });
                repeat(count * 20000, [](int) mutable { sink = 1; });
                repeat(count * 10000, [](int) { sink = 2; });
            }""")
        self.execute("g++", "-g", "-O2", "three.cpp", "-o", "three")
        self.run_tool("cachesim", "--cachesim-out-file=out", "./three")
        table = self.execute(GRINDKIT, "annotate", "--show=Dw", "--sort=Dw", "out").stdout
        self.assertEqual(re.findall(r"(?m)^ *([\d,]+) .* (operator.*) \[inlined]", table),
                         [("30,000", "operator() (three.cpp:4)"),
                          ("20,000", "operator()'2 (three.cpp:5)"),
                          ("10,000", "operator()'3 (three.cpp:6)")])


class SeparateFiles(InliningTest):
    def build(self, helper, *flags):
        (self.folder / "p.c").write_text(
            f"volatile int sink;\nstatic inline void {helper}(void) {{ sink++; }}\n"
            f"int main(void) {{ {helper}(); }}\n")
        self.execute("gcc", "-g", "-O2", "-static", *flags, "p.c", "-o", "p")

    def inlined_into_main(self):
        self.run_tool("cachesim", "--cachesim-out-file=out", "./p")
        return [chain[1:] for chain in read_profile(self.folder / "out").chains
                if chain[0] == "main" and chain[1:]]

    def test_without_a_build_id_the_checksum_tells_a_stale_one(self):
        for helper in "stale", "fresh":
            self.build(helper, "-Wl,--build-id=none")
            self.execute("objcopy", "--only-keep-debug", "p", f"{helper}.debug")
        (self.folder / ".debug").mkdir()
        self.execute("objcopy", "-g", "--add-gnu-debuglink=fresh.debug", "p")
        (self.folder / "fresh.debug").rename(self.folder / "aside")
        (self.folder / "stale.debug").rename(self.folder / "fresh.debug")
        self.assertEqual(self.inlined_into_main(), [])
        (self.folder / "aside").rename(self.folder / ".debug/fresh.debug")
        self.assertEqual(self.inlined_into_main(), [("fresh",)])

    def test_a_split_file_is_found_beside_the_program_and_must_be_of_its_build(self):
        self.build("stale", "-gsplit-dwarf")
        stale = (self.folder / "p.dwo").read_bytes()
        self.build("fresh", "-gsplit-dwarf", f"-fdebug-prefix-map={self.folder}=/gone")
        self.assertEqual(self.inlined_into_main(), [("fresh",)])
        (self.folder / "p.dwo").write_bytes(stale)
        self.assertEqual(self.inlined_into_main(), [])


class Libraries(InliningTest):
    def test_one_that_is_rebuilt_in_place_or_deleted_once_loaded(self):
        for name in "first", "second":
            (self.folder / f"{name}.c").write_text(
                f"volatile int sink;\nstatic inline void {name}(void) {{ sink++; }}\n"
                f"void run(void) {{ {name}(); }}\n")
            self.execute("gcc", "-g", "-O2", "-shared", "-fPIC", f"{name}.c", "-o", f"{name}.so")
        self.run_tool("cachesim", "--cachesim-out-file=out", self.compile("reloads.c"))
        chains = read_profile(self.folder / "out").chains
        self.assertEqual([chains["run", name]["Dw"] for name in ("first", "second")], [1, 1])
