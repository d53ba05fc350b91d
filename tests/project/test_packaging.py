"""The distribution is whole, configures with clear errors, and installs to stand alone."""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from harness import BUILD, FRESH_MAKE, GRINDKIT, SOURCE, ProductTest

# Quick to build, and no other test shows that such a build works.
UNOPTIMISED = "CFLAGS=-O0", "PLUGIN_CFLAGS=-O0"


class Packaging(ProductTest):
    # Made once for all the tests, and removed at the exit.
    shared = tempfile.TemporaryDirectory(prefix="grindkit-test-")
    distribution = Path(shared.name) / "sources"

    def setUp(self):
        super().setUp()
        if not self.distribution.exists():
            self.make(BUILD, "distdir", f"distdir={self.distribution}")
        self.sources = shutil.copytree(self.distribution, self.folder / "sources")

    def make(self, folder, *arguments, **env):
        return self.execute("make", "-C", folder, *arguments, env={**FRESH_MAKE, **env})

    def configure(self, *arguments, **options):
        return self.execute("./configure", *arguments, cwd=self.sources, **options)

    def test_the_distribution_has_every_tracked_file(self):
        if not (SOURCE / ".git").exists() or not shutil.which("git"):
            self.skipTest("not a Git checkout")
        listing = self.execute("git", "-c", f"safe.directory={SOURCE}", "ls-files", cwd=SOURCE)
        tracked = listing.stdout.splitlines()
        self.assertIn("configure.ac", tracked)
        self.assertEqual([file for file in tracked if not (self.sources / file).exists()],
                         [".gitignore"])

    def test_configure_names_a_missing_valgrind(self):
        env = {"PKG_CONFIG_LIBDIR": self.folder, "PKG_CONFIG_PATH": ""}
        self.assertRegex(self.configure(env=env, status=1).stderr,
                         "install the package valgrind.\nOr take Grindkit's bundle")

    def test_configure_finds_the_tools_where_arch_has_them(self):
        found = self.execute("pkg-config", "--variable=pcfiledir", "valgrind").stdout.strip()
        usr = self.folder / "usr"
        for name in "bin/valgrind", "lib/valgrind/default.supp":
            (usr / name).parent.mkdir(parents=True)
            (usr / name).touch()
        text = Path(found, "valgrind.pc").read_text().replace("${prefix}", "/usr")
        (self.folder / "valgrind.pc").write_text(re.sub("(?m)^prefix=.*", f"prefix={usr}", text))
        self.configure(env={"PKG_CONFIG_PATH": self.folder})
        self.assertIn(f"\nVALGRIND_RUNTIME = {usr}/lib/valgrind\n",
                      (self.sources / "Makefile").read_text())

    def test_configure_names_a_symbol_that_the_core_lacks(self):
        (self.sources / "plugin/core_private.h").write_text(
            "Int VG_(safe_fd)(Int fd);\nvoid VG_(vanished)(void);\n")
        self.assertIn("this Valgrind lacks vgPlain_vanished", self.configure(status=1).stderr)

    def test_configure_names_a_missing_jansson(self):
        found = self.execute("pkg-config", "--variable=pcfiledir", "valgrind").stdout.strip()
        shutil.copy(f"{found}/valgrind.pc", self.folder)
        env = {"PKG_CONFIG_LIBDIR": self.folder, "PKG_CONFIG_PATH": ""}
        self.assertIn("the package libjansson-dev", self.configure(env=env, status=1).stderr)

    def test_configure_names_a_missing_pkg_config(self):
        result = self.configure("ac_cv_path_ac_pt_PKG_CONFIG=", "ac_cv_path_PKG_CONFIG=", status=1)
        self.assertIn("install the package pkg-config", result.stderr)

    def test_configure_refuses_a_prefix_that_valgrind_cannot_load_from(self):
        self.assertIn("cannot contain a space", self.configure("--prefix=/a b", status=1).stderr)

    def test_configure_refuses_sources_that_make_cannot_name(self):
        sources = self.sources.rename(self.folder / "a b")
        self.assertIn("run ./configure in the",
                      self.execute(sources / "configure", status=1).stderr)

    def test_the_debian_package_has_our_version(self):
        version = self.execute(GRINDKIT, "--version").stdout.split()[1]
        self.assertTrue((SOURCE / "debian/changelog").read_text().startswith(
            f"grindkit ({version}) "))

    def path_without_autotools(self):
        folder = self.folder / "no-autotools"
        folder.mkdir()
        api = re.search(r"am__api_version='(.*)'", (self.sources / "configure").read_text())[1]
        for name in "autoconf", "autoheader", "autom4te", f"aclocal-{api}", f"automake-{api}":
            (folder / name).symlink_to(shutil.which("false"))
        return f"{folder}:{os.environ['PATH']}"

    # One build serves all these checks, because it takes most of this file's time.
    def test_the_installation_outlives_the_sources(self):
        prefix, path = self.folder / "prefix", self.path_without_autotools()
        distributed = set(self.files_below(self.sources))
        self.sources = self.sources.rename(self.folder / "the sources")
        self.assertIn("make install will work",
                      self.configure(f"--prefix={prefix}", *UNOPTIMISED, env={"PATH": path}).stderr)
        self.make(self.sources, f"-j{os.cpu_count()}", PATH=path)
        self.sources = self.sources.rename(self.folder / "sources")
        self.execute(self.sources / "grindkit", "cachesim", "true")
        self.sources = self.sources.rename(self.folder / "the sources")
        self.make(self.sources, "install")

        self.check_staging(prefix)
        self.check_ignored(set(self.files_below(self.sources)) - distributed)
        self.make(self.sources, "distclean")
        self.assertEqual(set(self.files_below(self.sources)), distributed)

        shutil.rmtree(self.sources)
        self.check_installation(prefix)

    def test_a_build_without_tuned_code_passes_all_but_the_tests_of_that(self):
        self.configure("--disable-tuned-code", "--enable-werror", *UNOPTIMISED)
        self.make(self.sources, f"-j{os.cpu_count()}", "plugins",
                  "--eval=.SECONDEXPANSION:", "--eval=plugins: libexec/.stamp "
                  "$$(filter-out cli/%,$$(pkglibexec_PROGRAMS))")

        def run(file, *names, status=0):
            return self.execute(sys.executable, "-B", SOURCE / "tests/support/tap.py",
                                SOURCE / "tests" / file, *names, status=status,
                                env={"GRINDKIT_BUILD": self.sources, "GRINDKIT_STOCK": stock})

        stock = re.search(r"VALGRIND_LAUNCHER = (.*)", (self.sources / "Makefile").read_text())[1]
        run("cachesim/test_counts.py", "Cases.test_tuned_code")
        run("callcount/test_costs.py", "test_self_and_inclusive")
        run("memcheck-lite/test_cases.py", "test_tuned_code")
        run("uninit/test_scenarios.py", "test_uninit_uses")
        for file, name in (("cachesim/test_counts.py", "TunedCode"),
                           ("callcount/test_costs.py", "TunedCode"),
                           ("memcheck-lite/test_options.py", "test_the_tuned_checks")):
            self.assertIn("['Portable code'] != ['Tuned code is in use']",
                          run(file, name, status=1).stdout)

    def files_below(self, folder):
        return [str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()]

    def check_staging(self, prefix):
        stage = self.folder / "the stage"
        staged = stage / prefix.relative_to("/")
        for _ in range(2):
            self.make(self.sources, "install", f"DESTDIR={stage}")
        for name in ("bin/grindkit", "share/man/man1/grindkit-gate-check.1",
                     "share/bash-completion/completions/grindkit-valgrind",
                     "share/doc/grindkit/docs/installing.md"):
            self.assertTrue((staged / name).exists(), name)

        (staged / "libexec/grindkit/gone").symlink_to("/old/libexec/valgrind/gone")
        self.make(self.sources, "uninstall", f"DESTDIR={stage}")
        self.assertEqual(self.files_below(stage) + list(staged.rglob("*grindkit*")), [])

    def check_ignored(self, built):
        if not (SOURCE / ".gitignore").exists() or not shutil.which("git"):
            return
        listing = self.make(self.sources, "-s", "--eval=list: ; @echo $(check_PROGRAMS)", "list")
        built |= set(listing.stdout.split())
        self.execute("git", "init", "empty")
        shutil.copy(SOURCE / ".gitignore", self.folder / "empty")
        ignored = self.execute("git", "-C", "empty", "check-ignore", "--stdin",
                               input="\n".join(built)).stdout
        self.assertEqual(built - set(ignored.split()), set())

    def check_installation(self, prefix):
        grindkit = prefix / "bin/grindkit"
        program = self.compile(SOURCE / "examples/weather.c", "-O1")
        self.assertEqual(self.execute(grindkit, "--print-libdir").stdout,
                         f"{prefix}/libexec/grindkit\n")

        self.execute(grindkit, "cachesim", "--cachesim-out-file=cache", program)
        table = self.execute(grindkit, "annotate", "--sort=D1mr", "cache").stdout
        self.assertRegex(table, r"TOTALS\n\n.* sum_by_station ")

        self.execute(grindkit, "callcount", "--callcount-out-file=calls", program)
        self.assertRegex(self.execute(grindkit, "annotate", "calls").stdout, r"\n *500 .* mean_of ")

        self.assertEqual(self.execute(grindkit, "--print-bindir").stdout,
                         f"{prefix}/libexec/grindkit/bin\n")
        self.execute(prefix / "libexec/grindkit/bin/valgrind", "--tool=callgrind",
                     "--callgrind-out-file=calls", program)
        self.assertIn(">mean_of<", self.execute(grindkit, "flame", "calls").stdout)

        self.assertRegex(self.execute(grindkit, "gate", "record", program).stdout,
                         r"leaked bytes +4,000")

        log = self.execute(prefix / "bin/grindkit-valgrind", "--leak-check=full", program).stderr
        self.assertIn("Invalid write of size 1", log)
        self.assertIn("4,000 bytes in 1 blocks are definitely lost", log)
