"""Each solution in examples/solutions applies, builds, and does what its exercise asks."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from plain_window import SNAKE, PlainWindow
from program import ROOT
from window_case import WindowTest

SOLUTIONS = sorted((ROOT / "examples/solutions").glob("*.patch"))


def run(folder, *command):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, f"{command}:\n{result.stdout}{result.stderr}"


class Exercises(WindowTest):
    @classmethod
    def setUpClass(cls):
        """One copy takes all the solutions, so that there is only one build, with no optimiser."""
        super().setUpClass()
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.copy = Path(folder.name) / "copy"
        shutil.copytree(ROOT, cls.copy,
                        ignore=shutil.ignore_patterns(".*", "build", "node_modules"))
        for patch in SOLUTIONS:  # a student may want only one
            run(cls.copy, "git", "apply", "--check", patch)
        for patch in SOLUTIONS:
            run(cls.copy, "git", "apply", patch)
        run(cls.copy, "cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None",
            "-DSNAKE_TESTS=ON", "-DSNAKE_WERROR=ON")
        cls.build("plain_snake", "exercise_checks", "exercise_model_rules")
        cls.plain_snake = cls.copy / "build/plain_snake"

    @classmethod
    def build(cls, *targets):
        run(cls.copy, "cmake", "--build", "build", "--parallel", "2", "--target", *targets)

    def test_the_guide_links_to_each_solution_and_each_has_a_test(self):
        linked = re.findall(r"\]\(\.\./(\S+\.patch)\)", (ROOT / "docs/guide.md").read_text())
        self.assertEqual([ROOT / path for path in linked], SOLUTIONS)
        for patch in SOLUTIONS:
            self.assertTrue(hasattr(self, "test_" + patch.stem.replace("-", "_")), patch)

    def test_1_stripes(self):
        game = PlainWindow(self, self.plain_snake)
        self.assertEqual([game.colour_at((12, y)) for y in (15, 16, 17)], [SNAKE, 0xFAC83C, SNAKE])

    def test_2_pause(self):
        game = PlainWindow(self, self.plain_snake)
        self.desktop.press("Left", "p")
        time.sleep(2)  # without the pause, the snake would have reached the edge
        self.assertGreater(game.head()[0][0], 0)
        self.desktop.press("p")
        game.wait_for_dialog()
        self.assertEqual(game.head(), ((0, 15), "left"))
        self.desktop.press("Escape")
        game.finish()

    def test_3_observer(self):
        game = PlainWindow(self, self.plain_snake)
        for key, answer in [("Left", "Return"), ("Up", "Escape")]:
            game.wait_for_new_game()
            self.desktop.press(key)
            game.wait_for_dialog()
            self.desktop.press(answer)
        self.assertRegex(game.finish(), r"^12 moves, \d points\n15 moves, \d points\n$")

    def report_of(self, program):
        return subprocess.run(self.copy / "build/tests" / program, capture_output=True,
                              text=True).stdout

    def test_4_test(self):
        self.assertIn("OK ] a_snake_can_turn_into_a_fly", self.report_of("exercise_model_rules"))
        serpent = self.copy / "src/model/serpent.c"
        serpent.write_text(serpent.read_text().replace("snake->eaten++;", ""))
        self.build("exercise_model_rules")  # the other programs keep the unbroken model
        self.assertIn("FAILED  ] a_snake_can_turn_into_a_fly",
                      self.report_of("exercise_model_rules"))

    def test_5_rule(self):
        self.assertIn("OK ] extra_points_count", self.report_of("exercise_checks"))

    def test_6_mode(self):
        self.assertIn("OK ] a_diet_stops_the_growth", self.report_of("exercise_checks"))

    def test_7_bot(self):
        def total_score(folder):
            bot = shlex.join([sys.executable, str(folder / "examples/bot.py")])
            results = self.simulate("--bot", bot, "--size=small", "--seed=1", "--games=10")
            return sum(result["score"] for result in results)
        self.assertGreater(total_score(self.copy), 1.3 * total_score(ROOT))
