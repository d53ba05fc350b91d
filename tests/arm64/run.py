"""Runs the portable end-to-end tests on an emulated build: run.py [PART-OF-A-NAME...]

scripts/test-arm64 sets up the environment. A test's name is FOLDER/FILE:CLASS.METHOD.
"""

import sys
import unittest
from collections import Counter
from fnmatch import fnmatch
from multiprocessing import Pool
from pathlib import Path

from left_out import LEFT_OUT

TESTS = Path(__file__).resolve().parents[1]
FOLDERS = "arm64", "plugin", "cachesim", "callcount", "memcheck-lite", "uninit"

sys.path.append(str(TESTS / "support"))

from harness import ProductTest  # noqa: E402
from tap import each_case  # noqa: E402


def emulating(execute):
    """For the tests that also run a program of their own without Valgrind."""
    def run(test, *command, **options):
        is_compiled = isinstance(command[0], Path) and command[0].parent == test.folder
        return execute(test, *["emulate"] * is_compiled, *command, **options)
    return run


def reason_to_leave_out(name):
    return next((reason for reason, patterns in LEFT_OUT.items()
                 if any(fnmatch(name, pattern) for pattern in patterns)), None)


def run_case(name, case):
    if reason := reason_to_leave_out(name):
        return "left out", f" ({reason})"
    result = unittest.TestResult()
    unittest.TestSuite([case]).run(result)
    if problems := result.failures + result.errors:
        return "failed", "".join(f"\n{traceback}" for _, traceback in problems)
    return ("skipped", f" ({result.skipped[0][1]})") if result.skipped else ("passed", "")


def run_file(path):
    """Needs a process of its own, because the folders have modules of the same names."""
    sys.path.insert(0, str(path.parent))
    ProductTest.execute = emulating(ProductTest.execute)
    outcomes = Counter()
    for case in each_case(unittest.defaultTestLoader.loadTestsFromModule(__import__(path.stem))):
        name = f"{path.parent.name}/{case.id().replace('.', ':', 1)}"
        if not sys.argv[1:] or any(part in name for part in sys.argv[1:]):
            outcome, details = run_case(name, case)
            print(f"{outcome}: {name}{details}", flush=True)
            outcomes[outcome] += 1
    return outcomes


def main():
    files = [path for folder in FOLDERS for path in sorted((TESTS / folder).glob("test_*.py"))]
    with Pool(maxtasksperchild=1) as pool:
        outcomes = sum(pool.imap_unordered(run_file, files), Counter())
    print(f"{outcomes['left out']} left out, {outcomes['skipped']} skipped")
    print(f"{outcomes['passed']} passed, {outcomes['failed']} failed")
    return 0 if outcomes["passed"] and not outcomes["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
