"""Seeded programs with planted uses of undefined bits: we find each, and nothing Memcheck lacks.

Each generator returns declarations, a function body that fills an object in part, and expressions
on that object, each with whether it is defined.
"""

import random

from definedness import FOLDER, PORTABLE, DefinednessTest

from checking import functions_of

SCENES = 60
SIZES = {"char": 1, "short": 2, "int": 4, "long": 8, "float": 4, "double": 8, "long double": 16}


def fill_some(chance, names):
    written = [name for name in names if chance.random() < 0.6]
    return (" ".join(f"p->{name} = {chance.randrange(2)};" for name in written),
            [(f"p->{name}", name in written) for name in names])


def bit_fields(chance):
    names = [f"f{n}" for n in range(chance.randrange(2, 9))]
    members = " ".join(f"{chance.choice(['unsigned', 'int', 'unsigned long'])} {name} : "
                       f"{chance.randrange(2, 14)};" for name in names)
    return f"struct {{ {members} }}", *fill_some(chance, names)


def padded(chance):
    names = [f"f{n}" for n in range(chance.randrange(2, 7))]
    members = " ".join(f"{chance.choice(list(SIZES))} {name};" for name in names)
    return f"struct {{ {members} }}", *fill_some(chance, names)


def overlaid(chance):
    views = {f"{name}s[{n}]": range(n * SIZES[name], (n + 1) * SIZES[name])
             for name in ("char", "short", "int", "long") for n in range(16 // SIZES[name])}
    stores = chance.sample(list(views), 6)
    written = {byte for view in stores for byte in views[view]}
    return ("union { char chars[16]; short shorts[8]; int ints[4]; long longs[2]; }",
            " ".join(f"p->{view} = 0;" for view in stores),
            [(f"p->{view}", written >= set(covered)) for view, covered in views.items()
             if written >= set(covered) or written.isdisjoint(covered)])


def partly_copied(chance):
    size = chance.randrange(8, 150)
    is_defined, steps = [False] * size, []
    for step in range(4):
        length = chance.randrange(1, size // 2)
        target, source = chance.randrange(size - length), chance.randrange(size - length)
        # The barrier keeps the compiler from dropping a copy of bytes that it knows to be unset.
        steps.append(f"memmove(p->bytes + {target}, p->bytes + {source}, {length}); ESCAPE(p);"
                     if step % 2 else f"memset(p->bytes + {target}, 1, {length}); ESCAPE(p);")
        is_defined[target:target + length] = \
            is_defined[source:source + length] if step % 2 else [True] * length
    return (f"struct {{ char bytes[{size}]; }}", " ".join(steps),
            [(f"p->bytes[{n}]", is_defined[n]) for n in range(size)])


# Each leaves p pointing at an object of type T that fill has seen, and may end with a clean-up.
HOMES = [
    ("T *p = malloc(sizeof *p); fill(p);", "free(p);"),
    ("T local, *p = &local; fill(p);", ""),
    ("T *p = alloca(sizeof *p + sink % 1); fill(p);", ""),
    ("T *p = malloc(sizeof *p); fill(p); p = realloc(p, 900);", "free(p);"),
    ("T *first = malloc(sizeof *first), copy, *p = &copy; fill(first); copy = *first;",
     "free(first);"),
    ("static T copy; T local, *p = &copy; fill(&local); memcpy(p, &local, sizeof copy);", ""),
    ("T *p = malloc(sizeof *p); fill(p); *p = pass(*p);", "free(p);"),
]

USES = [
    ("UninitCondition", "BRANCH_ON(@ == 1);"),
    ("UninitCondition", "BRANCH_ON(@ * 1.5 > 1);"),
    ("UninitCondition", "BRANCH_ON(((long)@ + 3) & 2);"),
    ("UninitValue", "sink = table[(long)@ & 3];"),
    ("SyscallParam", "long copy = @; write(null, &copy, sizeof copy);"),
    ("SyscallParam", "lseek(null, @, SEEK_SET);"),
]

PROLOGUE = f"""
#include <alloca.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include "{FOLDER}/programs/uses.h"
#define ESCAPE(p) __asm__ volatile("" : : "r"(p) : "memory")
volatile char table[4];
int null;
"""


def plant_scene(chance, number):
    """The code, and the kind of error that each faulty function must have."""
    layout, filling, values = chance.choice([bit_fields, padded, overlaid, partly_copied])(chance)
    setup, cleanup = chance.choice(HOMES)
    lines = [f"typedef {layout} T;", f"KEEP void fill(T *p) {{ {filling} ESCAPE(p); }}",
             "KEEP T pass(T value) { ESCAPE(&value); return value; }"]
    planted, calls = {}, []
    for value, is_defined in chance.sample(values, min(4, len(values))):
        name = f"use{number}_{len(calls)}"
        kind, use = chance.choice(USES)
        lines.append(f"KEEP void {name}(T *p) {{ {use.replace('@', value)} ESCAPE(p); }}")
        calls.append(f"{name}(p);")
        if not is_defined:
            planted[name] = kind
    lines.append(f"KEEP void scene{number}(void) {{ {setup} {' '.join(calls)} {cleanup} }}")
    names = "T", "fill", "pass"
    return "\n".join([*(f"#define {name} {name}{number}" for name in names), *lines,
                      *(f"#undef {name}" for name in names), ""]), planted


def findings(report):
    """Each error's kind, and its innermost function that is not the C library's."""
    return {(next(name for name in functions_of(error.find("stack"))
                  if name.startswith(("use", "fill", "pass", "scene", "main"))),
             error.findtext("kind")) for error in report.errors}


class Planted(DefinednessTest):
    def check_seed(self, seed, compiler, level):
        chance = random.Random(seed)
        scenes, plants = zip(*(plant_scene(chance, number) for number in range(SCENES)))
        calls = " ".join(f"scene{number}();" for number in range(SCENES))
        source = self.write("planted.c", f"{PROLOGUE}{''.join(scenes)}int main(void) "
                            f'{{ null = open("/dev/null", O_WRONLY); {calls} }}\n')
        program = self.compile_with(compiler, source, "-w", level)
        planted = {use for plant in plants for use in plant.items()}
        ours = findings(self.report(program))
        self.assertGreater(len(planted), SCENES)
        self.assertEqual(planted - ours, set(), "missed")
        self.assertEqual(ours - findings(self.stock_report(program)), set(), "not in Memcheck's")
        self.assertEqual({name for name, _ in ours}, {name for name, _ in planted})
        self.assertEqual(findings(self.report(PORTABLE, program)), ours)

    def test_gcc(self):
        self.check_seed(1, "gcc", "-O0")

    def test_gcc_optimising(self):
        self.check_seed(2, "gcc", "-O2")

    def test_clang(self):
        self.check_seed(3, "clang", "-O0")

    def test_clang_optimising(self):
        self.check_seed(4, "clang", "-O2")
