"""Runs the unittest cases of one file and prints TAP: tap.py FILE [PART-OF-A-NAME...]"""

import os
import sys
import unittest
from pathlib import Path


def each_case(suite):
    for item in suite:
        yield from each_case(item) if isinstance(item, unittest.TestSuite) else [item]


def processor_seconds():
    return sum(os.times()[:4])


def run_case(number, case):
    result, start = unittest.TestResult(), processor_seconds()
    unittest.TestSuite([case]).run(result)
    problems = result.failures + result.errors
    name = case.id().split(".", 1)[-1]
    skip = f" # SKIP {result.skipped[0][1]}" if result.skipped and not problems else ""
    print(f"{'not ok' if problems else 'ok'} {number} - {name}{skip}", flush=True)
    print(f"# {processor_seconds() - start:.2f} s of processor time")
    for part, traceback in problems:
        for line in f"{part}\n{traceback}".splitlines():
            print("#", line)
    return not problems


def main(path, *filters):
    sys.path.insert(1, str(Path(path).resolve().parent))
    suite = unittest.defaultTestLoader.loadTestsFromModule(__import__(Path(path).stem))
    cases = [c for c in each_case(suite) if not filters or any(f in c.id() for f in filters)]
    if not cases:
        sys.exit(f"{path}: no tests")
    print(f"1..{len(cases)}")
    return 0 if all([run_case(*numbered) for numbered in enumerate(cases, 1)]) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
