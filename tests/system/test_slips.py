"""Real keys and clicks mean what the player meant."""

import time

from program import wait_for
from window_case import WindowTest

ENDLESS = ("--seed", 1, "--speed", 4, "--walls", "wrap")


class Slips(WindowTest):
    def test_the_number_pad_steers_with_and_without_num_lock(self):
        four, eight, num_lock = "83", "80", "77"  # X's numbers for these keys
        game = self.play(*ENDLESS)
        self.desktop.press(four)
        game.wait_for_line(lambda line: line["heading"] == "left", "the first turn")
        self.desktop.press(num_lock, eight, num_lock)
        game.wait_for_line(lambda line: line["heading"] == "up", "the second turn")

    def test_a_right_click_pauses(self):
        game = self.play(*ENDLESS)
        game.start()
        self.desktop.click(*game.middle(), button=3)
        self.assert_paused(game)

    def test_space_counts_in_on_a_still_board(self):
        game = self.play(*ENDLESS)
        game.start()
        self.desktop.press("space")
        game.wait_for_panel()
        frame, pressed = game.trace()[-1]["frame"], time.monotonic()
        self.desktop.press("space")
        wait_for(lambda: not game.main_button(), "the hint to go")
        game.wait_for_line(lambda line: line["frame"] > frame, "play")
        self.assertGreater(time.monotonic() - pressed, 1.4)  # a busy machine only adds to it

    def test_r_restarts_at_once(self):
        game = self.play(*ENDLESS)
        game.start()
        self.desktop.press("r")
        game.wait_for_line(lambda line: line == game.trace()[0], "the same game from its start")

    def test_a_double_click_on_play_again_does_not_start_the_next_game(self):
        game = self.play("--seed", 1, "--speed", 24)
        self.desktop.press("space")
        game.wait_for_dialog()
        x, y = game.main_button()
        self.desktop.click(x + 20, y + 20, times=2)
        game.wait_for_line(lambda line: line["frame"] == 0, "the next game")
        self.assert_paused(game)
        self.desktop.click(x + 40, y + 20)
        game.wait_for_line(lambda line: line["frame"] > 0, "a click of its own to start it")

    def test_the_click_that_gives_focus_does_not_resume(self):
        game = self.play(*ENDLESS)
        game.start()
        other = self.play("--seed", 1)
        self.desktop.run("xdotool", "windowmove", "--sync", other.window, 0, 0)
        self.desktop.run("xdotool", "windowmove", "--sync", game.window, 800, 700)
        self.desktop.click(*game.middle())
        self.desktop.focused_window(game.process)
        self.assert_paused(game)
        frame = game.trace()[-1]["frame"]
        self.desktop.click(*game.middle())
        game.wait_for_line(lambda line: line["frame"] > frame, "the next click to resume")
