"""Dependencies point one way: base <- models <- glue, base <- plugin <- glue, base <- cli."""

import posixpath
import re
import shutil

from harness import SOURCE, ProductTest

PROFILERS = ("cachesim", "callcount")

# The folders of cli/, and which others each may include.
UTILITY = {
    "names": "",
    "profile": "names samples",
    "samples": "profile",
    "output": "render",
    "render": "names output profile",
    "source": "profile render",
    "explain": "names profile render",
    "findings": "render",
    "process": "findings",
    "compare": "explain findings names output profile render samples",
    "flame": "compare names output profile render samples",
    "counters": "findings output process profile render",
    "doctor": "counters findings names output process profile",
    "live": "findings names output profile render",
    "gate": "findings output",
    "gate/run": "findings gate process profile",
    "gate/report": "findings gate render",
    "report": "explain findings flame gate names output profile render source",
}

# The layers that each may include besides itself. A file is in the deepest layer that holds it.
MAY_INCLUDE = {
    "base": [],
    "plugin": ["base"],
    "simulator": ["base"],
    "memcheck-lite/model": ["base"],
    "memcheck-lite": ["base", "plugin", "memcheck-lite/model"],
    **{f"{tool}/model": ["base", "simulator"] for tool in PROFILERS},
    **{tool: ["base", "plugin", "simulator", f"{tool}/model"] for tool in PROFILERS},
    **{f"cli/{folder}": ["base", "cli", *(f"cli/{other}" for other in others.split())]
       for folder, others in UTILITY.items()},
    "cli/commands": ["base", "cli", *(f"cli/{folder}" for folder in UTILITY)],
    "cli": ["base", "cli/commands", "cli/render"],
}
NOT_THE_PRODUCT = ("bench", "examples", "tests")
BUILD_TREES = ("build", "_build", "_inst")  # The last two are those of `make distcheck`.

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')
FREESTANDING = re.compile(r"(float|limits|std(align|arg|bool|def|int|noreturn)|\w*intrin)\.h")
VALGRIND = re.compile(r"valgrind|pub_tool_|libvex|vki/")


def layer_of(path):
    return max((layer for layer in MAY_INCLUDE if path.startswith(f"{layer}/")),
               key=len, default=None)


def is_allowed(root, file, header):
    layer = layer_of(file)
    beside = posixpath.normpath(posixpath.join(posixpath.dirname(file), header))
    header = beside if (root / beside).exists() else posixpath.normpath(header)
    if layer_of(header) or (root / header).exists() and "/" in header:
        return layer_of(header) in (layer, *MAY_INCLUDE[layer])
    if layer in ("base", "simulator") or layer.endswith("/model"):
        return FREESTANDING.fullmatch(header)
    return not (layer.startswith("cli") and VALGRIND.match(header))


def product_files(root):
    for folder in sorted(root.iterdir()):
        is_build_tree = folder.name in BUILD_TREES or (folder / "config.status").exists()
        if folder.is_dir() and folder.name not in NOT_THE_PRODUCT and not is_build_tree:
            yield from (path.relative_to(root).as_posix() for path in folder.rglob("*.[chS]"))


def violations(root):
    for file in product_files(root):
        if not layer_of(file):
            yield f"{file} is in no layer"
            continue
        for line in (root / file).read_text().splitlines():
            include = INCLUDE.match(line)
            if include and not is_allowed(root, file, include[1]):
                yield f"{file} includes {include[1]}"


class Dependencies(ProductTest):
    def test_the_sources_keep_the_rules(self):
        self.assertIn("cli/read/reader.c", product_files(SOURCE))
        self.assertEqual(list(violations(SOURCE)), [])

    def violations_of(self, file, text):
        root = self.folder / "tree"
        for name, content in ("plugin/ir.h", ""), ("tests/unit.h", ""), (file, text):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(content)
        found = list(violations(root))
        shutil.rmtree(root)
        return found

    def test_each_kind_of_violation_is_found(self):
        for file, header in [
            ("base/a.c", "plugin/ir.h"),
            ("base/a.c", "../plugin/ir.h"),
            ("base/a.c", "string.h"),
            ("cachesim/model/a.c", "pub_tool_basics.h"),
            ("cachesim/model/a.h", "cachesim/costs.h"),
            ("cachesim/a.c", "callcount/model/tree.h"),
            ("plugin/a.c", "cachesim/model/hierarchy.h"),
            ("plugin/a.c", "tests/unit.h"),
            ("simulator/a.c", "pub_tool_basics.h"),
            ("simulator/a.c", "cachesim/model/a.h"),
            ("memcheck-lite/a.c", "simulator/a.h"),
            ("cli/a.c", "plugin/ir.h"),
            ("cli/a.c", "valgrind/valgrind.h"),
            ("cli/profile/a.c", "cli/render/table.h"),
        ]:
            self.assertEqual(self.violations_of(file, f'#include "{header}"\n'),
                             [f"{file} includes {header}"])
        self.assertEqual(self.violations_of("extra/a.c", ""), ["extra/a.c is in no layer"])
