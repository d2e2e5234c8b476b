"""Challenges, matches and the journey in a real window."""

import time

from program import SAMPLES, json_lines, wait_for
from window_case import WindowTest, keys_to_choose

WHEEL_UP, WHEEL_DOWN = 4, 5


class Contests(WindowTest):
    def friends_game(self):
        """Returns its code and its first trace line."""
        trace = self.simulate("--autopilot", "--seed=3", "--size=small", "--frames=240",
                              "--record=friend", "--trace=-")
        return self.snake("share", "friend").stdout.strip(), trace[0]

    def test_a_challenge_by_flag_is_raced_and_answered(self):
        code, start = self.friends_game()
        game = self.play("--challenge", f"Can you beat it? https://example.org/#{code}.")
        self.assertEqual(game.trace(), [start])
        self.desktop.press("Left")
        game.wait_for_dialog()
        self.desktop.press(*keys_to_choose("result", "Watch"),
                           *keys_to_choose("challenge replay menu", "Copy a challenge"))
        line = wait_for(self.desktop.clipboard, "text")
        answer = self.snake("verify", "--challenge", line, "--trace=-")
        self.assertEqual(json_lines(answer.stdout), game.trace())
        self.assertEqual(game.quit(), "")
        self.assertFalse(self.settings.exists())

    def test_ctrl_v_opens_a_challenge_or_says_what_is_wrong_with_it(self):
        code, start = self.friends_game()
        game = self.play("--seed", 1)
        for text in (code[:30], code):
            self.desktop.start("xclip", "-quiet", "-selection", "clipboard",
                               self.put(self.home / "copied", text.encode()))
            wait_for(lambda: self.desktop.clipboard() == text, "the clipboard")
            picture = self.desktop.pixels(game.box())
            self.desktop.press("ctrl+v")
            wait_for(lambda: self.desktop.pixels(game.box()) != picture, "an answer")
        game.wait_for_line(lambda line: line == start, "the friend's board")
        self.assertIn("Cannot open the challenge: the code is cut off", game.quit())

    def test_with_a_site_a_maze_from_a_code_is_sent_on_as_a_link_with_its_name(self):
        code = self.snake("share", SAMPLES / "mazes/court.txt").stdout
        game = self.play("--maze", code, "--site", "https://example.org/", "--speed", 24)
        game.start()
        game.wait_for_dialog()
        self.desktop.press(*keys_to_choose("result", "Watch"),
                           *keys_to_choose("replay menu", "Copy a challenge"))
        self.assertRegex(wait_for(self.desktop.clipboard, "text"),
                         r"Court\)\. Can you beat it\? https://example\.org/#Snk2\w+$")

    def test_two_players_steer_by_keys_and_their_match_outlives_a_kill(self):
        game = self.play("--players", 2, "--seed", 1, "--width", 18)
        self.desktop.press("d", "Right")
        ending = game.wait_for_dialog()
        self.assertEqual((ending["heading"], ending["state"], ending["second"]["state"]),
                         ("right", "survived", "hit-wall"))
        game.process.kill()
        game = self.play()
        self.assertEqual(game.trace(), [ending])
        game.wait_for_dialog()
        self.desktop.press("space")
        game.wait_for_line(lambda line: line["second"]["heading"] == "up", "the next round")

    def test_a_flag_opens_any_garden(self):
        self.assertEqual(self.play("--garden", 2).trace(),
                         self.simulate("--garden", 2, "--frames", 0, "--trace=-"))

    def test_the_wheel_scrolls_the_journey(self):
        game = self.play("--cell-size", 14)  # a window too small for the whole map
        self.desktop.press("g", *keys_to_choose("play", "The journey"))
        time.sleep(0.5)
        first_garden = game.wait_for_panel()
        self.desktop.click(*game.middle(), button=WHEEL_DOWN, times=12)
        wait_for(lambda: not game.main_button(), "the first garden to scroll away")
        self.desktop.click(*game.middle(), button=WHEEL_UP, times=12)
        wait_for(lambda: game.main_button() == first_garden, "the top again")
