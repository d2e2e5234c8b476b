"""The students' guide names only what is there."""

import re
import unittest

from program import ROOT

GUIDE = (ROOT / "docs/guide.md").read_text()


class Guide(unittest.TestCase):
    def test_each_rule_has_its_function_and_its_test(self):
        rows = re.findall(r"\| `(\w+)` \| `(\w+\.c)` \| `(\w+)` \|", GUIDE)
        tests = "".join(path.read_text() for path in (ROOT / "tests").glob("*/model_*.c"))
        self.assertGreater(len(rows), 10)
        for function, file, test in rows:
            source = (ROOT / "src/model" / file).read_text()
            self.assertRegex(source, rf"(?m)^\w.* \*?{function}\(")
            self.assertIn(f"({test})", tests)

    def test_each_function_of_the_tour_is_in_the_code(self):
        tour = GUIDE.partition("### Where each rule lives")[0]
        names = set(re.findall(r"`([a-z]+(?:_[a-z]+)+)`", tour))
        files = ["examples/plain_snake.c", "src/model/snake_model.c", "src/view/snake_view.c",
                 "src/controller/snake.c"]
        code = "".join((ROOT / file).read_text() for file in files)
        self.assertGreater(len(names), 10)
        self.assertEqual(names - set(re.findall(r"(?m)^\w.* \*?(\w+)\(", code)), set())

    def test_each_link_of_the_manual_leads_somewhere(self):
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
            for path, heading in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if heading:
                    self.assertIn(heading, anchors_of(target), f"{page.name}: {path}")


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
