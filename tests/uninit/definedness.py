"""What the tests of uninitialised values share."""

import shutil
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
sys.path.append(str(FOLDER.parent / "memcheck-lite"))

from checking import CheckingTest, Report  # noqa: E402

ORIGINS = "--track-origins=yes"
PORTABLE = "--tuned-code=no"


class DefinednessTest(CheckingTest):
    def stock_report(self, *arguments, **options):
        self.run_tool("memcheck", "-q", "--xml=yes", "--xml-file=stock.xml", *arguments, **options)
        return Report((self.folder / "stock.xml").read_bytes())

    def compile_with(self, compiler, source, *flags):
        """The compiler is gcc or clang, and the source a full path."""
        if compiler == "gcc":
            return self.compile(source, *flags)
        driver = "clang++" if source.suffix == ".cpp" else "clang"
        if not shutil.which(driver):
            self.skipTest(f"{driver} is not installed")
        # Clang lacks gcc's noipa.
        return self.compile(source, "-Dnoipa=noinline", *flags, compiler=driver)
