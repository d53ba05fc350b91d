"""What the gate's tests share: building a program from text, recording and checking."""

import json
import os
import re
import textwrap

from harness import BUILD, COMPILERS, FRESH_MAKE, GRINDKIT, SOURCE, ProductTest

PASS, FAIL, BAD_INPUT, INCONCLUSIVE = range(4)
BASELINE = "grindkit-baseline.json"

PRELUDE = """\
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
void *volatile sink;
"""

# For the steps of a recipe.
INSTALLED = {**FRESH_MAKE, "PATH": f"{BUILD}:{os.environ['PATH']}"}

# For tests of findings alone.
ANY_HEAP = "--tolerance=heap=off"


def recipe(heading):
    """The blocks of code under a heading of docs/gate-recipes.md."""
    page = (SOURCE / "docs/gate-recipes.md").read_text()
    section = re.split(r"\n##+ ", page.split(f"# {heading}\n")[1])[0]
    return re.findall(r"^```\w*\n(.*?)^```$", section, re.M | re.S)


def shell(line):
    return {"command": ("sh", "-c", line)}


class GateTest(ProductTest):
    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def build(self, text, *flags, name="demo", suffix=".c", debug="-g"):
        source = self.write(name + suffix, PRELUDE + textwrap.dedent(text))
        self.execute(COMPILERS[suffix], debug, "-w", source.name, "-o", source.stem, *flags,
                     cwd=source.parent)

    def build_main(self, body, *flags, **options):
        self.build(f"int main(int argc, char **argv) {{\n{body}\nsink = 0;\nreturn 0;\n}}\n",
                   *flags, **options)

    def line_of(self, text, name="demo.c"):
        lines = (self.folder / name).read_text().splitlines()
        return next(number for number, line in enumerate(lines, 1) if text in line)

    def gate(self, action, *options, command=("./demo",), status=PASS, **keywords):
        result = self.execute(GRINDKIT, "gate", action, *options, "--", *command, status=None,
                              **keywords)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def record(self, *options, **keywords):
        return self.gate("record", *options, **keywords)

    def check(self, status, *options, **keywords):
        """Returns the JSON report, with the terminal's under "text"."""
        path = self.folder / "report.json"
        result = self.gate("check", f"--json={path}", *options, status=status, **keywords)
        return {**json.loads(path.read_text()), "text": result.stdout}

    def entries(self):
        return json.loads((self.folder / BASELINE).read_text())["entries"]

    def entry(self):
        (entry,) = self.entries().values()
        return entry


def figure(report, key, of=None, region=None):
    (row,) = [row for row in report["figures"]
              if (row["figure"], row.get("of"), row.get("region")) == (key, of, region)]
    return row


def worse(report):
    return [(row["figure"], row.get("of") or row.get("region"))
            for row in report["figures"] if row["trend"] == "worse"]


def regressions(report):
    return [(found["type"], found["place"]["function"], found["baseline_bytes"], found["bytes"])
            for found in report["regressions"]]
