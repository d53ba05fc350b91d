"""The programs of cases/, with answers in comments as each tool's own cases have them."""

import importlib.util
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def runner_of(tool, file):
    folder = HERE.parent / tool
    sys.path.append(str(folder))
    spec = importlib.util.spec_from_file_location(tool, folder / file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def add_class(name, runner, tests):
    """Like the runner's own class, but with other tests."""
    members = {key: value for key, value in vars(runner.Cases).items()
               if callable(value) and not key.startswith("test_")}
    globals()[name] = type(name, runner.Cases.__bases__, {**members, **tests})


def cases_of(tool):
    return sorted((HERE / "cases" / tool).glob("*.c"))


add_class("Cachesim", runner_of("cachesim", "test_counts.py"), {
    f"test_{case.stem}": lambda self, case=case: self.check(case) for case in cases_of("cachesim")})

add_class("MemcheckLite", runner_of("memcheck-lite", "test_cases.py"), {
    f"test_{case.stem}": lambda self, case=case: self.run_case(case)
    for case in cases_of("memcheck-lite")})

callcount = runner_of("callcount", "test_cases.py")
add_class("Callcount", callcount, {
    f"test_{case.stem} {' '.join(flags)}": lambda self, build=(case, flags): self.check(*build)
    for case in cases_of("callcount") for flags in callcount.header(case, "build")})
