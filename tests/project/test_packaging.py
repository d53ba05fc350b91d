"""The distribution is whole, configures with clear errors, and installs to stand alone."""

import os
import shutil

from harness import BUILD, FRESH_MAKE, SOURCE, ProductTest


class Packaging(ProductTest):
    def setUp(self):
        super().setUp()
        self.sources = self.folder / "sources"
        self.make(BUILD, "distdir", f"distdir={self.sources}")

    def make(self, folder, *arguments):
        self.execute("make", "-C", folder, *arguments, env=FRESH_MAKE)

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
        self.assertIn("install the package valgrind", self.configure(env=env, status=1).stderr)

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

    def test_the_installation_outlives_the_sources(self):
        prefix, staged = self.folder / "prefix", self.folder / "staged"
        self.configure(f"--prefix={prefix}")
        self.make(self.sources, f"-j{os.cpu_count()}")
        self.execute(self.sources / "grindkit", "cachesim", "true")
        self.make(self.sources, "install")

        self.make(self.sources, "install", f"DESTDIR={staged}")
        self.assertTrue((staged / prefix.relative_to("/") / "bin/grindkit").exists())
        self.make(self.sources, "uninstall", f"DESTDIR={staged}")
        self.assertEqual([path for path in staged.rglob("*") if not path.is_dir()], [])

        shutil.rmtree(self.sources)
        self.check_installation(prefix)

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
