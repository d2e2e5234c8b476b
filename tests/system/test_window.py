"""The real program in a real window, with real keys."""

import signal
import time

from desktop import end
from program import json_lines, wait_for
from window_case import WindowTest, keys_to_choose


class Playing(WindowTest):
    def test_start_steer_pause_crash_change_an_option_play_again_and_quit(self):
        game = self.play("--seed", 1, "--speed", 6)
        self.assert_paused(game)
        self.desktop.press("Left")
        game.wait_for_line(lambda line: line["heading"] == "left", "the turn")
        self.desktop.press("space")
        self.assert_paused(game)
        self.desktop.press("s")
        ending = game.wait_for_dialog()
        self.assertEqual((ending["state"], ending["head"][1]), ("hit-wall", 17))
        picture = self.desktop.pixels(game.box())
        wait_for(lambda: self.desktop.pixels(game.box()) != picture, "the dialog's animation")

        self.desktop.press("a", *keys_to_choose("result", "Options"),
                           *keys_to_choose("options", "Board size", "Right"), "Escape", "space")
        game.wait_for_line(lambda line: line["head"] == [20, 27], "a large board")
        self.assertEqual(self.settings.read_text(), "size = large\n")
        self.desktop.press("Escape", *keys_to_choose("menu", "Quit"))
        self.assertEqual(game.finish(), "")

    def test_two_quick_keys_make_a_u_turn_on_any_layout_and_with_caps_lock(self):
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        for layout in ("fr", "ru", "us"):
            with self.subTest(layout):
                self.desktop.run("setxkbmap", layout, check=True)
                game = self.play("--seed", 1, "--speed", 2)
                caps_lock, a, s = "66", "38", "39"  # X's numbers for these positions
                self.desktop.press(caps_lock, a, s, caps_lock)
                wait_for(lambda: [11, 16] in [line["head"] for line in game.trace()], "a U-turn")
                end(game.process)

    def test_a_question_mark_opens_help_on_any_layout(self):
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        for layout, position in (("fr", 58), ("de", 20), ("us", 61)):
            with self.subTest(layout):
                self.desktop.run("setxkbmap", layout, check=True)
                game = self.play("--seed", 1, "--speed", 1)
                game.start()
                self.desktop.press(f"50+{position}")  # 50 is Shift
                self.assert_paused(game)
                end(game.process)

    def test_a_held_key_turns_once(self):
        game = self.play("--seed", 1, "--speed", 4, "--steering", "relative")
        self.desktop.run("xdotool", "keydown", "Left", "sleep", 1.5, "keyup", "Left")
        self.assertEqual(game.wait_for_dialog()["head"], [0, 15])

    def test_losing_focus_minimising_and_a_stall_each_pause(self):
        game = self.play("--speed", 1, "--size", "large")

        def resume():
            game.activate()
            frame = game.trace()[-1]["frame"]
            self.desktop.press("space")
            game.wait_for_line(lambda line: line["frame"] > frame + 2, "play")

        resume()
        other = self.play("--seed", 1)
        other.quit()
        self.assert_paused(game)
        resume()
        self.desktop.run("xdotool", "windowminimize", "--sync", game.window)
        game.activate()
        self.assert_paused(game)
        resume()
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(1)
        frame = game.trace()[-1]["frame"]
        game.process.send_signal(signal.SIGCONT)
        self.assert_paused(game)
        self.assertLessEqual(game.trace()[-1]["frame"], frame + 1)

    def test_without_a_sound_device_it_plays_silently(self):
        self.env.update(SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-card")
        game = self.play("--autopilot", "--seed", 1)
        game.wait_for_line(lambda line: line["eaten"] > 0, "a meal")
        self.assertEqual(game.quit(), "")

    def test_on_hidpi_the_window_doubles_and_clicks_hit(self):
        game = self.play_on_hidpi("--seed", 1)
        self.assertEqual(game.box()[2:], (2 * 752, 2 * 620))
        x, y = game.main_button()
        self.desktop.click(x + 20, y + 20)
        game.wait_for_line(lambda line: line["frame"] > 0, "the start")

    def test_it_resizes_and_fills_the_screen(self):
        game = self.play()
        self.desktop.run("xdotool", "windowsize", "--sync", game.window, 400, 900)
        game.wait_for_panel()
        self.desktop.press("F11")
        wait_for(lambda: game.box() == (0, 0, 1600, 1400), "fullscreen")
        wait_for(lambda: (game.main_button() or [0])[0] > 800, "the hint's new place")

    def test_the_copied_command_gives_the_same_game(self):
        game = self.play(*self.scoring_flags())
        self.desktop.press("space")
        game.wait_for_dialog()
        self.desktop.press(*keys_to_choose("result", "Watch"),
                           *keys_to_choose("replay menu", "Copy a challenge"))
        line = wait_for(self.desktop.clipboard, "text")
        self.assertIn(" --challenge ", line)
        verified = self.snake("verify", "--challenge", line, "--trace", "-")
        self.assertEqual(json_lines(verified.stdout), game.trace())

    def test_a_recording_verifies_and_plays_back(self):
        game = self.play("--record", "game.replay", "--speed", 12)
        self.desktop.press("Right", "Up")
        game.wait_for_dialog()
        game.quit()
        verified = self.snake("verify", "game.replay", "--trace", "-")
        self.assertEqual(json_lines(verified.stdout), game.trace())
        viewer = self.open("replay", "game.replay")
        viewer.wait_for_panel()
        viewer.process.terminate()
        self.assertEqual(viewer.finish(), "")
