"""The manual's links lead somewhere, its examples run, and its tables match the source."""

import os
import re

from harness import BUILD, GRINDKIT, SOURCE, ProductTest
from test_dependencies import ORDER, product_files

PAGES = [SOURCE / "README.md", SOURCE / "NEWS.md", *sorted((SOURCE / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"\bgrindkit ((?:gate )?[a-z][a-z-]+)((?: [^\n`|&;#]*)?)")
VARIES = re.compile(r"(0x[0-9A-Fa-f]+|\d+[,.][\d,.]*\d|(?<===)\d+| +)")
HOOK = re.compile(r'(?:^HOOK\([^,]+,\s*|"__wrap_)(?:vgPlain_|vgModuleLocal_)?(\w+)', re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def section(page, heading):
    return (SOURCE / page).read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]


def rows_of_names(text):
    """For each row of a table that starts with a name in backticks, the names in each cell."""
    return [[re.findall(r"`(.+?)`", cell) for cell in line.split("|")[1:]]
            for line in text.splitlines() if line.startswith("| `")]


def pattern_of(excerpt):
    """Process numbers, addresses, large counts and shares differ from machine to machine."""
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

    def test_the_sources_name_only_pages_that_exist(self):
        named = {page for file in product_files(SOURCE)
                 for page in re.findall(r"docs/[\w-]+\.md", (SOURCE / file).read_text())}
        self.assertIn("docs/formats.md", named)
        self.assertEqual([page for page in named if not (SOURCE / page).exists()], [])

    def test_the_architecture_lists_the_folders_in_their_order(self):
        rows = rows_of_names(section("docs/architecture.md", "Folders"))
        self.assertEqual([row[0][0] for row in rows], [f"{folder}/" for folder in ORDER])

    def test_the_architecture_lists_every_hook(self):
        listed = {(file, name)
                  for files, names, *_ in rows_of_names(section("docs/architecture.md", "Hooks"))
                  for file in files for name in names}
        self.assertIn(("plugin/hooks/single_pass.c", "cprop_BB"), listed)
        self.assertEqual(listed, {(file, name) for file in product_files(SOURCE)
                                  for name in HOOK.findall((SOURCE / file).read_text())})

    def follow(self, text):
        """Runs the shell blocks, each other block being an excerpt of the output. Counts those."""
        (self.folder / "examples").symlink_to(SOURCE / "examples")
        env = {"PATH": f"{BUILD}:{os.environ['PATH']}"}
        excerpts = 0
        for language, block in BLOCK.findall(text):
            if language == "sh":
                output = self.execute("sh", "-ec", f"exec 2>&1\n{block}", env=env).stdout
            else:
                self.assertRegex(output, pattern_of(block))
                excerpts += 1
        return excerpts

    def test_the_example_of_the_readme(self):
        self.assertEqual(self.follow(section("README.md", "Use")), 2)

    def test_the_example_of_explanations(self):
        self.assertEqual(self.follow(section("docs/explanations.md", "An example")), 2)

    def test_the_example_of_sharing(self):
        self.assertEqual(self.follow(section("docs/explanations.md", "Sharing between threads")), 1)

    def test_the_example_of_a_heap_profile(self):
        self.assertEqual(self.follow(section("docs/heap.md", "An example")), 2)

    def test_the_tutorial(self):
        self.assertGreater(self.follow((SOURCE / "docs/tutorial.md").read_text()), 4)
        self.assertIn("mean_of", (self.folder / "flame.svg").read_text())
        self.assertIn("sum_by_station", (self.folder / "report.html").read_text())
