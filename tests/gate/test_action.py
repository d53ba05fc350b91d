"""action.yml, with this build packed as a bundle. scripts/check-bundle tries the real one."""

import hashlib
import os
import re
import shutil
import tarfile

from gating import BAD_INPUT, FAIL, PASS, GateTest, recipe
from harness import GRINDKIT, SOURCE

ACTION = (SOURCE / "action.yml").read_text()
STEP = ACTION.split("  steps:\n")[1]


class Action(GateTest):
    def setUp(self):
        super().setUp()
        self.build_main('if (getenv("LOSE")) sink = malloc(7); sink = 0;'
                        'for (int i = 1; i < argc; i++) printf("<%s>", argv[i]);')
        link = tarfile.TarInfo("grindkit-0/bin/grindkit")
        link.type, link.linkname = tarfile.SYMTYPE, str(GRINDKIT)
        with tarfile.open(self.folder / "a bundle.tar.gz", "w:gz") as bundle:
            bundle.addfile(link)

    def run_step(self, status=PASS, env=None, **given):
        """As a runner does."""
        inputs = {**dict(re.findall(r"(?m)^  (\S+):\n.*\n    default: (.*)", ACTION)),
                  "bundle": "a bundle.tar.gz", "command": "./demo", **given}
        variables = {name: inputs.get(key, "")
                     for name, key in re.findall(r"(GATE_\w+): \$\{\{ inputs\.(\S+) }}", STEP)}
        runner = {"GITHUB_ACTION_PATH": SOURCE, "RUNNER_TEMP": self.folder, "GITHUB_PATH": "path",
                  "GITHUB_STEP_SUMMARY": self.folder / "the summary"}
        result = self.execute("bash", "-ec", re.search("run: (.*)", STEP)[1], status=status,
                              env={**variables, **runner, **(env or {})})
        return result.stdout + result.stderr

    def test_it_records_and_checks(self):
        digest = hashlib.sha256((self.folder / "a bundle.tar.gz").read_bytes()).hexdigest()
        self.run_step(mode="record")
        self.run_step(sha256=digest.upper())
        self.run_step(FAIL, env={"LOSE": 1}, options="--sarif='gate report'\n--junit=junit")
        self.assertIn("1 new leak", (self.folder / "the summary").read_text())
        self.assertTrue((self.folder / "gate report").exists() and (self.folder / "junit").exists())
        folder = (self.folder / "path").read_text().splitlines()[0]
        self.execute("grindkit", "gate", "check", "./demo", env={"PATH": folder})

    def test_no_input_is_shell_text(self):
        self.assertNotIn("${{", re.search("(?s)run: .*", STEP)[0])
        output = self.run_step(mode="record", command="./demo '$(touch x)  y' ; `touch x` * $HOME")
        self.assertIn("<$(touch x)  y><;><`touch><x`><*><$HOME>", output)

    def test_bad_inputs_are_named(self):
        for name, value in [("mode", "check; true"), ("bundle", "missing"), ("bundle", "demo"),
                            ("sha256", "0" * 64), ("command", "./demo 'x"), ("options", '"')]:
            self.assertRegex(self.run_step(BAD_INPUT, **{name: value}), f"::error::.*input {name}")

    def test_actionlint_finds_no_fault(self):
        linter = os.environ.get("ACTIONLINT") or shutil.which("actionlint")
        if not linter:
            self.skipTest("needs actionlint")
        (self.folder / ".git").mkdir()
        self.write("action.yml", ACTION)
        workflow = re.sub(r"OWNER/grindkit@\S+", "./", recipe("GitHub Actions")[0])
        self.execute(linter, self.write(".github/workflows/gate.yml", workflow))
        self.execute(linter, self.write(".github/workflows/bad.yml",
                                        workflow.replace("command:", "commands:")), status=1)

        # It reads the steps of workflows only, so the action's become those of one.
        names = re.findall(r"(?m)^  (\S+):\n    description", ACTION)
        inputs = "".join(f"      {name}: {{type: string}}\n" for name in names)
        steps = (f"on:\n  workflow_call:\n    inputs:\n{inputs}"
                 f"jobs:\n  action:\n    runs-on: ubuntu-latest\n    steps:\n{STEP}")
        self.execute(linter, self.write("steps.yml", steps))
        self.execute(linter, self.write("bad.yml", steps.replace(".mode", ".mood")), status=1)
