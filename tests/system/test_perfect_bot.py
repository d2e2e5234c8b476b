"""examples/perfect_bot.py fills small boards. bench/full_boards.py plays it on the default one."""

import itertools
import runpy
import shlex
import sys

from program import ROOT, ProgramTest

SOURCE = ROOT / "examples/perfect_bot.py"
BOT = shlex.join([sys.executable, str(SOURCE)])
NAMES = runpy.run_path(str(SOURCE))


class PerfectBot(ProgramTest):
    def assert_fills(self, cells, *flags):
        results = self.simulate("--bot", BOT, "--seed=1", "--games=5", *flags)
        self.assertEqual([(result["state"], result["length"]) for result in results],
                         [("filled", cells)] * 5)

    def test_it_fills_the_board_under_the_extremes_of_each_rule(self):
        for (width, height), flags in itertools.product([(6, 6), (8, 6), (6, 10)], [
                "--length-increment=1 --max-flies=1 --initial-length=1 --speed=24",
                "--length-increment=50 --max-flies=10 --initial-length=4 --speed=1",
                "--length-increment=7 --walls=wrap --steering=relative --speed=7"]):
            with self.subTest(width=width, height=height, flags=flags):
                self.assert_fills(width * height, "--width", width, "--height", height,
                                  *flags.split())

    def test_it_fills_an_open_maze_with_a_start_of_its_own(self):
        maze = self.put(self.home / "open.txt", b"........\n" * 2 + b".......<\n" * 4)
        self.assert_fills(48, "--maze", maze)

    def test_every_start_lies_on_its_first_cycle(self):
        cells = set(itertools.product(range(8), range(6)))
        for (x, y), (way, (dx, dy)), length in itertools.product(cells, NAMES["STEPS"].items(),
                                                                 range(1, 7)):
            body = [(x - age * dx, y - age * dy) for age in range(length)]
            if cells >= {*body, (x + 2 * dx, y + 2 * dy)}:  # a start has two clear cells ahead
                loop = NAMES["Cycle"](8, 6, body, way).loop_from(body[-1])
                self.assertEqual((set(loop), loop[:length]), (cells, body[::-1]))

    def test_its_shortcuts_save_over_a_third_of_the_moves(self):
        fixed = self.put(self.home / "fixed.py", SOURCE.read_bytes().replace(
            b"cycle.try_shortcut(head, body)", b"pass"))
        self.assertLess(self.frames_of(BOT),
                        self.frames_of(shlex.join([sys.executable, str(fixed)])) * 2 / 3)

    def frames_of(self, bot):
        results = self.simulate("--bot", bot, "--width=12", "--height=12", "--seed=1", "--games=3")
        return sum(result["frames"] for result in results)

    def test_it_says_which_boards_it_cannot_fill(self):
        for flag in ("--width=7", "--height=7", "--maze=rooms"):
            errors = self.snake("simulate", "--bot", BOT, flag, status=1).stderr
            self.assertIn("even sides and no walls", errors)
