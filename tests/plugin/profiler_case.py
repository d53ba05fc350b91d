"""Scenarios that are written once and run for each profiler."""

import os
import shlex
import sys
import unittest
from pathlib import Path

from harness import ProductTest, shared_program
from profiles import read_profile

STOCK_READERS = {"cachesim": "cg_annotate", "callcount": "callgrind_annotate"}

needs_root = unittest.skipUnless(os.geteuid() == 0, "only root can change its user")


def built(compiler, name):
    """Static, because reading the symbols of libc would be most of each run."""
    source = Path(__file__).resolve().parent / "programs" / name
    return shared_program(compiler, source, "-static", "-pthread")


def actor():
    return built("gcc", "actor.c")


def work(*rounds):
    """The instructions that the actor spends in work() for these steps."""
    return sum(2 * count + 1 for count in rounds)


def work_in(profile):
    return profile.functions["work"]["Ir"]


class Scenarios:
    tool = None

    def program(self):
        return actor()

    def act(self, steps, *flags, out="out", **options):
        flags += (f"--{self.tool}-out-file={out}",) if out else ()
        command = self.program(), *shlex.split(steps)
        return self.run_tool(self.tool, "-q", *flags, *command, **options)

    def work_in_file(self, name="out"):
        return work_in(read_profile(self.folder / name))

    def work_in_files(self, pattern):
        return sorted(self.work_in_file(path) for path in self.folder.glob(pattern))

    def assert_no_reader_accepts(self, path):
        self.assertRaises(ValueError, read_profile, path)
        self.assertNotEqual(self.execute(STOCK_READERS[self.tool], path, status=None).returncode, 0)


class RegionScenarios(Scenarios):
    def program(self):
        return built("g++", "regions.cpp")


def for_each_profiler(scenarios):
    """Adds a test class for each profiler to the module of a Scenarios class."""
    for tool in STOCK_READERS:
        name = f"{scenarios.__name__}_{tool}"
        members = {"tool": tool, "__module__": scenarios.__module__}
        case = type(name, (scenarios, ProductTest), members)
        setattr(sys.modules[scenarios.__module__], name, case)
    return scenarios
