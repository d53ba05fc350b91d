"""A core whose calls would pass the hooks by is refused, by configure or by the link."""

import re
import shutil

from harness import BUILD, SOURCE, ProductTest

REFUSAL = "this Valgrind was built with link-time optimisation"
CORE = {
    "caller": "void _exit(int); int vgPlain_basic_tool_funcs(void);"
              "void _start(void) { _exit(vgPlain_basic_tool_funcs()); }",
    "callee": "int vgPlain_basic_tool_funcs(void) { return 3; }",
}
HOOK = "int __wrap_vgPlain_basic_tool_funcs(void) { return 7; }"
FAT = "-flto", "-ffat-lto-objects"


def configured(name):
    return re.search(f"(?m)^{name} = (.*)", (BUILD / "Makefile").read_text())[1]


class Cores(ProductTest):
    def build_object(self, name, text, *command):
        self.execute(*command, "-O2", "-xc", "-c", "-", "-o", f"{name}.o", input=text)
        return f"{name}.o"

    def build_core(self, *command, sources=CORE):
        """Returns its archives."""
        objects = [self.build_object(name, text, *command) for name, text in sources.items()]
        (self.folder / "valgrind").mkdir()
        archives = [self.folder / f"valgrind/lib{name}-{configured('VALGRIND_PLATFORM')}.a"
                    for name in ("coregrind", "vex", "gcc-sup")]
        self.execute("ar", "rc", archives[0], *objects)
        for empty in archives[1:]:
            self.execute("ar", "rc", empty)
        return archives[:2]

    def complaint_of_configure(self):
        """It stops before it needs the other sources, since the core lacks nearly everything."""
        found = self.execute("pkg-config", "--variable=pcfiledir", "valgrind").stdout.strip()
        with open(f"{found}/valgrind.pc") as real:
            text = re.sub("(?m)^libdir=.*", f"libdir={self.folder}", real.read())
        (self.folder / "valgrind.pc").write_text(re.sub("(?m)^Libs:.*", r"\g<0> -lc", text))
        for name in "build-aux", "plugin":
            (self.folder / name).symlink_to(SOURCE / name)
        shutil.copy(SOURCE / "configure", self.folder)
        return self.execute("./configure", env={"PKG_CONFIG_PATH": self.folder}, status=1).stderr

    def link(self, archives, status=0):
        return self.execute("sh", SOURCE / "plugin/hooks/link", "gcc", "-O2",
                            *configured("PLUGIN_LINK_FLAGS").split(), "-o", "tool",
                            self.build_object("hook", HOOK, "gcc"), *archives, "-lc", status=status,
                            env={"NM": "nm", "CORE_ARCHIVES": " ".join(map(str, archives))})

    def test_configure_refuses_gcc_s_intermediate_code(self):
        self.build_core("gcc", "-flto")
        self.assertIn(REFUSAL, self.complaint_of_configure())

    def test_configure_refuses_clang_s_intermediate_code(self):
        self.build_core("clang", "-flto")
        self.assertIn(REFUSAL, self.complaint_of_configure())

    def test_of_a_core_with_both_the_machine_code_is_taken_and_hooked(self):
        self.link(self.build_core("gcc", *FAT))
        self.execute("./tool", status=7)
        self.assertIn("this Valgrind lacks", self.complaint_of_configure())

    def test_the_link_refuses_a_core_whose_calls_are_bound_already(self):
        archives = self.build_core("gcc", sources={"whole": "".join(CORE.values())})
        self.assertIn("hook.o must stand in front of vgPlain_basic_tool_funcs",
                      self.link(archives, status=1).stderr)
        self.assertFalse((self.folder / "tool").exists())
