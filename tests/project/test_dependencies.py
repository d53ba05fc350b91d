"""A folder includes only itself and folders before it, so none can reach itself."""

import posixpath
import re
import shutil

from harness import SOURCE, ProductTest

# "." is the part's own top folder.
PARTS = {
    "base": ".",
    "simulator": ".",
    "dwarf": ".",
    "engine": "x86 .",
    "plugin": ". simulation native native/profiling hooks",
    "cachesim": "counting explain .",
    "callcount": "model .",
    "memcheck-lite": """model state errors leaks result checks uninit/rules uninit uninit/translate
        intercepts requests preload hooks native/registers native/lanes native .""",
    "cli": """support output names process symbols symbols/elf profile read memory render assembly
        compare flame counters counters/saved live/sampling live gate gate/run gate/report
        doctor/known_work doctor/inspector doctor report commands .""",
}
ORDER = [posixpath.normpath(f"{part}/{folder}")
         for part, folders in PARTS.items() for folder in folders.split()]

# Among the parts before it, each sees only these.
SEES = {
    "base": "",
    "simulator": "base",
    "dwarf": "base",
    "engine": "base",
    "plugin": "base simulator dwarf engine",
    "cachesim": "base simulator engine plugin",
    "callcount": "base simulator dwarf engine plugin",
    "memcheck-lite": "base engine plugin",
    "cli": "base",
}
NOT_THE_PRODUCT = ("bench", "examples", "scripts", "tests")
BUILD_TREES = ("build", "_build", "_inst")  # The last two are those of `make distcheck`.

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')
FREESTANDING = re.compile(r"(float|limits|std(align|arg|bool|def|int|noreturn)|\w*intrin)\.h")
HOOK = re.compile(r"\bHOOK\(|__wrap_|__real_")
VALGRIND = re.compile(r"valgrind|pub_tool_|libvex|vki/")


def folder_of(path):
    """A processor's folder holds that processor's half of its parent."""
    return re.sub(r"/(amd64|arm64)$", "", posixpath.dirname(path))


def is_freestanding(folder):
    return (folder.split("/")[0] in ("base", "simulator", "dwarf", "engine")
            or folder.endswith("/model"))


def is_allowed(root, file, header):
    folder, part = folder_of(file), file.split("/")[0]
    beside = posixpath.normpath(posixpath.join(posixpath.dirname(file), header))
    header = beside if (root / beside).exists() else posixpath.normpath(header)
    other_part = header.split("/")[0]
    if other_part in PARTS or (root / header).exists() and "/" in header:
        return (folder_of(header) in ORDER[:ORDER.index(folder) + 1]
                and other_part in (part, *SEES[part].split())
                and (is_freestanding(folder_of(header)) or not is_freestanding(folder)))
    if is_freestanding(folder):
        return FREESTANDING.fullmatch(header)
    return not (part == "cli" and VALGRIND.match(header))


def product_files(root):
    for folder in sorted(root.iterdir()):
        is_build_tree = folder.name in BUILD_TREES or (folder / "config.status").exists()
        if folder.is_dir() and folder.name not in NOT_THE_PRODUCT and not is_build_tree:
            yield from (path.relative_to(root).as_posix() for path in folder.rglob("*.[chS]"))


def violations(root):
    for file in product_files(root):
        if folder_of(file) not in ORDER:
            yield f"{file} is in no listed folder"
            continue
        text = (root / file).read_text()
        if HOOK.search(text) and not folder_of(file).endswith("/hooks"):
            yield f"{file} patches the core outside a hooks folder"
        for line in text.splitlines():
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
            ("callcount/model/a.c", "pub_tool_basics.h"),
            ("callcount/model/a.h", "callcount/report.h"),
            ("callcount/model/a.h", "plugin/ir.h"),
            ("cachesim/a.c", "callcount/model/tree.h"),
            ("plugin/a.c", "cachesim/costs.h"),
            ("plugin/a.c", "tests/unit.h"),
            ("simulator/a.c", "pub_tool_basics.h"),
            ("simulator/a.c", "callcount/model/a.h"),
            ("engine/x86/a.c", "simulator/a.h"),
            ("engine/x86/a.c", "string.h"),
            ("memcheck-lite/a.c", "simulator/a.h"),
            ("cli/a.c", "plugin/ir.h"),
            ("cli/a.c", "valgrind/valgrind.h"),
            ("cli/profile/a.c", "cli/render/table.h"),
            ("cli/support/a.c", "cli/main.h"),
            ("memcheck-lite/state/amd64/a.c", "memcheck-lite/checks/amd64/a.h"),
        ]:
            self.assertEqual(self.violations_of(file, f'#include "{header}"\n'),
                             [f"{file} includes {header}"])
        self.assertEqual(self.violations_of("extra/a.c", ""),
                         ["extra/a.c is in no listed folder"])

    def test_a_hook_is_allowed_only_in_a_hooks_folder(self):
        for text in "HOOK(void, f, void) {}", "void __wrap_f(void) {}", "void __real_f(void);":
            self.assertEqual(self.violations_of("plugin/hooks/amd64/a.c", text), [])
            self.assertEqual(self.violations_of("callcount/amd64/a.c", text),
                             ["callcount/amd64/a.c patches the core outside a hooks folder"])
