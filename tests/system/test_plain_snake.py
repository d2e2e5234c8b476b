"""examples/plain_snake.c, played with real keys."""

import subprocess
import time

from desktop import end
from plain_window import FLY, SNAKE, START, PlainWindow
from program import BUILD, wait_for
from window_case import WindowTest

PROGRAM = BUILD / "plain_snake"


class PlainSnake(WindowTest):
    def test_it_waits_at_the_bottom_centre_until_it_is_closed(self):
        game = PlainWindow(self, PROGRAM)
        self.desktop.press("x")
        time.sleep(0.4)
        self.assertEqual(game.size, [720, 540])
        self.assertEqual(game.cells_of(SNAKE), [(12, 15), (12, 16), (12, 17)])
        self.assertEqual(len(game.cells_of(FLY)), 1)
        self.desktop.press("alt+F4")
        game.finish()

    def test_each_key_steers_and_each_ending_offers_another_game(self):
        game = PlainWindow(self, PROGRAM)
        for up, left, down, right in ("Up Left Down Right".split(), "wasd", "ijkl"):
            # Each game ends at the edge that its last key faces.
            for keys, way, is_there in [((left, up), "up", lambda x, y: x < 12 and y == 0),
                                        ((right, down), "down", lambda x, y: x > 12 and y == 17)]:
                self.desktop.press(*keys)
                game.wait_for_dialog()
                cell, heading = game.head()
                self.assertTrue(heading == way and is_there(*cell), (keys, cell, heading))
                self.desktop.press("Return")
                game.wait_for_new_game()
        self.desktop.press("Left")
        game.wait_for_dialog()
        self.assertEqual(game.head(), ((0, 15), "left"))
        self.desktop.press("Escape")
        game.finish()

    def test_a_fly_raises_the_score(self):
        game, key = self.open_with_a_fly_in_line()
        self.assertIn("score 0", game.title())
        self.desktop.press(key)
        game.wait_for_dialog()
        self.assertRegex(game.title(), r"score [1-9]$")
        self.desktop.press("Escape")
        game.finish()

    def open_with_a_fly_in_line(self):
        """One game in eleven has a fly that a single key catches. Returns it, and the key."""
        for _ in range(200):
            game = PlainWindow(self, PROGRAM)
            (x, y), = wait_for(lambda: game.cells_of(FLY), "a fly")
            if x == START[0] or y == START[1]:
                return game, "Up" if x == START[0] else "Left" if x < START[0] else "Right"
            end(game.process)
        self.fail("no fly ever landed in line with the snake")

    def test_without_a_display_it_says_why(self):
        result = subprocess.run([PROGRAM], env={"SDL_VIDEODRIVER": "x11"}, capture_output=True,
                                text=True, timeout=30)
        self.assertEqual(result.returncode, 1)
        self.assertIn("Cannot open a window: x11", result.stderr)
