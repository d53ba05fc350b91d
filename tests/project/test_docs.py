"""The manual's links lead somewhere, its command lines parse, and its tutorial does as it says."""

import os
import re

from harness import BUILD, GRINDKIT, SOURCE, ProductTest

PAGES = [SOURCE / "README.md", SOURCE / "NEWS.md", *sorted((SOURCE / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"\bgrindkit ((?:gate )?[a-z][a-z-]+)((?: [^\n`|&;#]*)?)")
VARIES = re.compile(r"(0x[0-9A-Fa-f]+|\d+[,.][\d,.]*\d| +)")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def pattern_of(excerpt):
    """Addresses, large counts and shares depend on the compiler and on libc."""
    lines = ["".join(r"\s+" if part.isspace() else r"[\w,.]+" if odd % 2 else re.escape(part)
                     for odd, part in enumerate(VARIES.split(line.strip())))
             for line in excerpt.splitlines() if line]
    return re.compile(".*".join(lines), re.S)


class Docs(ProductTest):
    def test_links_lead_somewhere(self):
        links = [(page, target) for page in PAGES
                 for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text())]
        self.assertGreater(len(links), len(PAGES))
        for page, target in links:
            with self.subTest(page=page.name, target=target):
                name, _, anchor = target.partition("#")
                path = page.parent / name if name else page
                self.assertTrue(path.exists())
                if anchor:
                    self.assertIn(anchor, anchors(path))

    def test_the_readme_lists_every_page(self):
        readme = PAGES[0].read_text()
        self.assertEqual([page.name for page in PAGES[1:]
                          if f"({page.relative_to(SOURCE)})" not in readme], [])

    def test_options_in_command_lines_exist(self):
        uses = {("gate check" if command == "gate" else command, option) for page in PAGES
                for command, rest in COMMAND.findall(page.read_text())
                for option in re.findall(r" (--\w[\w-]*)", re.split(r" -- | \./", rest)[0])}
        self.assertIn(("annotate", "--sort"), uses)
        helps = {command: self.execute(GRINDKIT, *command.split(), "--help").stdout + "--help "
                 for command in {command for command, _ in uses}}
        self.assertEqual([(command, option) for command, option in sorted(uses)
                          if not re.search(rf"{option}[=\s,]", helps[command])], [])

    def test_the_tutorial(self):
        (self.folder / "examples").symlink_to(SOURCE / "examples")
        env = {"PATH": f"{BUILD}:{os.environ['PATH']}"}
        excerpts = 0
        for language, text in BLOCK.findall((SOURCE / "docs/tutorial.md").read_text()):
            if language == "sh":
                output = self.execute("sh", "-ec", f"exec 2>&1\n{text}", env=env).stdout
            else:
                self.assertRegex(output, pattern_of(text))
                excerpts += 1
        self.assertGreater(excerpts, 4)
        self.assertIn("mean_of", (self.folder / "flame.svg").read_text())
        self.assertIn("sum_by_station", (self.folder / "report.html").read_text())
