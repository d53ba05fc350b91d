"""grindkit doctor, on sound and broken installations and programs."""

import json
import resource
import shutil
from pathlib import Path

from harness import GRINDKIT, LIBDIR, SOURCE, STOCK, ProductTest

PROGRAMS = Path(__file__).parent / "programs"
TOOLS = "memcheck-lite", "cachesim", "callcount"


class DoctorTest(ProductTest):
    def doctor(self, *arguments, program=GRINDKIT, **options):
        output = self.execute(program, "doctor", "--format=json", *arguments, **options).stdout
        self.checks = {check["check"]: check for check in json.loads(output)["checks"]}

    def expect(self, name, verdict, *texts):
        check = self.checks[name]
        self.assertEqual(check["verdict"], verdict, check)
        for text in texts:
            self.assertIn(text, f"{check['finding']} {check['remedy']}")


class Installation(DoctorTest):
    def copy(self, without):
        """Like the build tree, but for one file of the plugin folder."""
        (self.folder / "libexec").mkdir()
        for file in LIBDIR.iterdir():
            if file.name != without:
                (self.folder / "libexec" / file.name).symlink_to(file)
        return shutil.copy(GRINDKIT, self.folder)

    def test_a_sound_one_needs_nothing_on_path(self):
        self.doctor(env={"PATH": self.folder, "VALGRIND_OPTS": "--undef-value-errors=no -q"})
        version = self.execute(STOCK, "--version").stdout.strip().removeprefix("valgrind-")
        self.expect("Valgrind", "ok", version)
        for tool in TOOLS:
            self.expect(tool, "ok", f"core of Valgrind {version}")
            self.expect(f"{tool} self-test", "ok")
            self.expect(f"{tool} code", "ok", "the native engine")
        self.expect("perf", "warning", "linux-perf")
        self.expect("default options", "ok", "--undef-value-errors=no -q")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_portable_path_has_its_reason(self):
        self.doctor(env={"VALGRIND_OPTS": "--cachesim:tuned-code=no --cache-sim=yes"},
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 39, 1 << 39)))
        self.expect("memcheck-lite code", "warning", "portable", "address space", "ulimit -v")
        self.expect("cachesim code", "warning", "portable", "--tuned-code=no")
        self.expect("callcount code", "ok", "the native engine")

    def test_what_the_engine_lacks_is_the_reason(self):
        grindkit = self.copy(without="callcount-amd64-linux")
        stand_in = self.folder / "libexec/callcount-amd64-linux"
        stand_in.write_text(f"""#!/bin/sh
{LIBDIR / stand_in.name} --tuned-code=no "$@" || exit
for word; do case $word in --log-file=*) log=${{word#*=}};; esac; done
echo "--1-- No tuned code, because the native engine needs AVX2" >> "$log"
""")
        stand_in.chmod(0o755)
        self.doctor(program=grindkit)
        self.expect("callcount code", "warning", "portable", "because the native engine needs AVX2")

    def test_other_work_fails_every_self_test(self):
        grindkit = self.copy(without="known-work")
        source = (SOURCE / "cli/doctor/known_work/known_work.c").read_text()
        (self.folder / "other.c").write_text(
            source.replace("inc %eax", "inc %eax; nop").replace("add $64", "add $32")
            .replace("10(%rbx)", "8(%rbx)"))
        self.compile(self.folder / "other.c", f"-I{SOURCE}", name="libexec/known-work")
        self.doctor(program=grindkit, status=2)
        self.expect("memcheck-lite self-test", "failed", "behind a block: found 0, expected 1")
        self.expect("cachesim self-test", "failed", "D1 misses: found")
        self.expect("callcount self-test", "failed", "found 3,000, expected 2,000")

    def test_a_suppression_that_stops_matching_fails_the_self_test(self):
        grindkit = self.copy(without="known-work")
        self.compile(SOURCE / "cli/doctor/known_work/known_work.c", f"-I{SOURCE}",
                     PROGRAMS / "other_allocator.c", "-Wl,--wrap=posix_memalign",
                     name="libexec/known-work")
        self.doctor(program=grindkit, status=2)
        self.expect("memcheck-lite self-test", "failed", "Memcheck's names", "found 0, expected 1")

    def test_a_missing_plugin_spoils_only_its_own_test(self):
        grindkit = self.copy(without="callcount-amd64-linux")
        self.doctor(program=grindkit, status=2)
        self.expect("callcount self-test", "failed", "cannot run the plugin", "install Grindkit")
        self.expect("cachesim self-test", "ok")

        (self.folder / "libexec/callcount-amd64-linux").symlink_to(shutil.which("true"))
        self.doctor(program=grindkit, status=2)
        self.expect("callcount self-test", "failed", "no whole profile")

    def test_a_plugin_folder_without_valgrinds_files(self):
        result = self.execute(self.copy(without="default.supp"), "doctor", status=2)
        self.assertRegex(result.stdout, r"\nfailed +Grindkit +\S+default.supp is missing")
        self.assertRegex(result.stdout, r"\n1 failure, ")


class Programs(DoctorTest):
    def test_avx_512_is_found_by_function(self):
        self.doctor(self.compile("wide.c"), "--an-argument")
        self.expect("AVX-512", "warning", "2 instructions, in add_vectors, load_mask", "-mno-avx")
        self.expect("debug info", "ok")

    def test_guarded_avx_512_and_lookalikes_are_not(self):
        self.doctor(self.compile("narrow.c", "-O3", "-static", "-g0"))
        self.expect("AVX-512", "ok")
        self.expect("program", "ok", "static")
        self.expect("debug info", "warning", "no files or lines", "-g")
        self.doctor(self.compile("wide.c", "-static", "-s"))
        self.expect("AVX-512", "warning", "before it is stripped")

    def test_libraries_count_too(self):
        if not shutil.which("clang"):
            self.skipTest("there is no clang")
        self.execute("clang", "-gdwarf-5", "-gz", "-shared", "-fPIC", "-Dmain=unused", "-o",
                     "libwide.so", PROGRAMS / "wide.c", PROGRAMS / "unit.c")
        program = self.compile("overflow.c", "-L.", "-lwide", "-Wl,-rpath,$ORIGIN")
        self.doctor(program)
        self.expect("AVX-512", "warning", "libwide.so has 2 instructions")

        (self.folder / "libwide.so").unlink()
        self.doctor(program)
        self.expect("libraries", "warning", "libwide.so")

    def test_the_lines_of_rusts_library_are_not_the_programs(self):
        if not shutil.which("rustc"):
            self.skipTest("there is no rustc")
        (self.folder / "empty.rs").write_text("fn main() {}\n")
        for flags, verdict in ([], "warning"), (["-g"], "ok"):
            self.execute("rustc", *flags, "empty.rs", env={"HOME": Path.home()})
            self.doctor("./empty")
            self.expect("debug info", verdict)

    def test_debug_info_in_a_file_of_its_own(self):
        program = self.compile("narrow.c")
        self.execute("objcopy", "--only-keep-debug", program, "narrow.debug")
        self.execute("objcopy", "--strip-all", "--add-gnu-debuglink=narrow.debug", program)
        self.doctor(program)
        self.expect("debug info", "ok")
        with open(self.folder / "narrow.debug", "ab") as stale:
            stale.write(b"\0")
        self.doctor(program)
        self.expect("debug info", "warning", "no symbols")

    def test_what_cannot_be_run(self):
        (self.folder / "text").write_text("words\n")
        for name, message in ("absent", "cannot open"), ("text", "neither"), (".", "not a program"):
            self.assertIn(message, self.execute(GRINDKIT, "doctor", name, status=2).stderr)
        (self.folder / "cut\033").write_bytes(self.compile("narrow.c").read_bytes()[:5000])
        output = self.execute(GRINDKIT, "doctor", "cut\033", status=2).stdout
        self.assertIn("cut\\x1b cannot be read: the file is cut short", output)
