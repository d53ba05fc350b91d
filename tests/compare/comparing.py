"""Runs the utility on several profiles, with the sanitizers."""

import json
import sys

from harness import SOURCE

sys.path.append(str(SOURCE / "tests/cli"))
from annotating import (CACHE, CALLS, SANITIZED, AnnotateTest, cache_profile,  # noqa: E402
                        path_profile)
from browser import CHROMIUM, Browser  # noqa: E402

__all__ = ["CACHE", "CALLS", "CHROMIUM", "Browser", "CompareTest", "cache_profile", "call_graph",
           "path_profile"]


def call_graph(costs, calls):
    """Callgrind's profile of {function: self cost} and {(caller, callee): (calls, cost)}."""
    lines = [f"fn={name}\n1 {cost}\n" for name, cost in costs.items()]
    lines += [f"fn={caller}\ncfn={callee}\ncalls={count} 1\n1 {cost}\n"
              for (caller, callee), (count, cost) in calls.items()]
    return ("# callgrind format\nversion: 1\ncreator: callgrind-3.19.0\nevents: Ir\n"
            f"{''.join(lines)}totals: {sum(costs.values())}\n")


class CompareTest(AnnotateTest):
    def grindkit(self, *arguments, status=0, **options):
        env = {"ASAN_OPTIONS": f"detect_leaks={int(status == 0)}"}
        return self.execute(SANITIZED, *arguments, status=status, env=env, **options)

    def on_files(self, command, profiles, *options, status=0):
        """The files are named a, b, c and so on."""
        names = [chr(ord("a") + index) for index in range(len(profiles))]
        for name, profile in zip(names, profiles):
            (self.folder / name).write_bytes(profile.encode(errors="surrogateescape"))
        return self.grindkit(command, *names, *options, status=status)

    def diff(self, before, after, *options):
        return self.on_files("diff", [before, after], *options).stdout

    def diff_rows(self, before, after, *options):
        return json.loads(self.diff(before, after, "--format=json", *options))["rows"]

    def assert_files_refused(self, command, profiles, *options, saying):
        result = self.on_files(command, profiles, *options, status=2)
        self.assertRegex(result.stderr, saying)
        self.assertEqual(result.stdout, "")
