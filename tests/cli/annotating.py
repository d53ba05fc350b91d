"""Runs grindkit annotate, built with the sanitizers, and reads its table."""

import re
from pathlib import Path

from harness import BUILD, ProductTest

SANITIZED = BUILD / "tests/cli/sanitized-grindkit"
CACHE = (Path(__file__).parent / "profiles/cache.profile").read_text()
CALLS = (Path(__file__).parent / "profiles/calls.profile").read_text()
TOTALS = "PROGRAM TOTALS"

ROW = re.compile(r"((?: *[\d,]+ +[\d.]+%  )+)(.*)")


def rows_of(output):
    """The counts of each row by its label, in the order printed."""
    rows = {}
    for match in filter(None, map(ROW.fullmatch, output.splitlines())):
        assert match[2] not in rows, f"two rows are labelled {match[2]}"
        rows[match[2]] = [int(count.replace(",", "")) for count in match[1].split()[::2]]
    return rows


def cache_profile(*costs):
    """A cachesim profile of Ir alone, from (file, function, count) triples."""
    body = "".join(f"fl={file}\nfn={name}\n1 {count}\n" for file, name, count in costs)
    total = sum(count for _, _, count in costs)
    return f"desc: Format: grindkit cachesim 1\ncmd: x\nevents: Ir\n{body}summary: {total}\n"


class AnnotateTest(ProductTest):
    def annotate(self, profile, *options, status=0):
        content = profile if isinstance(profile, bytes) else profile.encode()
        (self.folder / "profile").write_bytes(content)
        # A failure exits at once and leaves its memory to the system.
        env = {"ASAN_OPTIONS": f"detect_leaks={int(status == 0)}"}
        return self.execute(SANITIZED, "annotate", "profile", *options, status=status, env=env)

    def rows(self, profile, *options):
        return rows_of(self.annotate(profile, "--threshold=0", *options).stdout)

    def assert_refused(self, profile, *options, saying):
        result = self.annotate(profile, *options, status=2)
        self.assertRegex(result.stderr, saying)
        self.assertEqual(result.stdout, "")
