"""The real window opens as the player left it: its size, its state and its sound."""

from program import wait_for
from window_case import WindowTest, has_sounded, keys_to_choose

USUAL = (752, 620)
SCREEN = (1600, 1400)


class Habits(WindowTest):
    def restart(self, game, *arguments):
        self.assertEqual(game.quit(), "")
        return self.play(*arguments)

    def wait_for_size(self, game, size):
        wait_for(lambda: game.size() == size, f"a window of {size}")
        # A key that is pressed while the window manager still changes the window may miss it.
        self.desktop.focused_window(game.process)
        game.wait_for_panel()

    def resize(self, game, size):
        button = game.main_button()
        self.desktop.run("xdotool", "windowsize", "--sync", game.window, *size)
        wait_for(lambda: game.main_button() not in (None, button), "the new picture")

    def double_click_title(self, game):
        self.desktop.click(game.middle()[0], game.box()[1] - 10, times=2)

    def test_the_size_lasts_until_a_cell_size_is_chosen(self):
        game = self.play()
        self.resize(game, (900, 500))
        game = self.restart(game, "--size", "large")
        self.assertEqual(game.size(), (900, 500))

        self.desktop.press("Escape", *keys_to_choose("menu", "Options"),
                           *keys_to_choose("options", "Look"),
                           *keys_to_choose("look", "Cell size", "Right"), "Escape", "Escape")
        wait_for(lambda: game.size() != (900, 500), "the cell size to take over")
        large = game.size()
        game = self.restart(game)
        self.assertLess(game.size(), large)
        self.assertNotEqual(game.size(), (900, 500))

    def test_a_size_that_the_game_chose_is_not_the_players(self):
        game = self.play()
        self.desktop.press("Escape", *keys_to_choose("menu", "Options"),
                           *keys_to_choose("options", "Width", "Left"), "Escape", "Escape")
        wait_for(lambda: game.size() < USUAL, "a window for a narrower board")
        self.assertEqual(self.restart(game, "--width", 24).size(), USUAL)

    def test_maximized_lasts_and_is_no_size(self):
        game = self.play()
        self.double_click_title(game)
        wait_for(lambda: (game.main_button() or [0])[0] > 1200, "a maximized picture")
        maximized = game.size()
        game = self.restart(game)
        self.wait_for_size(game, maximized)
        self.double_click_title(game)
        self.wait_for_size(game, USUAL)
        self.assertLess(self.restart(game, "--width", 12).size(), USUAL)

    def test_a_maximized_size_that_comes_without_its_state_is_no_size(self):
        game = self.play()
        self.resize(game, (900, 500))
        self.desktop.run("xdotool", "windowmove", "--sync", game.window, 0, 0)
        self.resize(game, (1600, 1380))
        self.assertEqual(self.restart(game).size(), (900, 500))

    def test_fullscreen_lasts_and_gives_back_the_players_size(self):
        game = self.play()
        self.resize(game, (900, 500))
        self.desktop.press("alt+Return")
        self.wait_for_size(game, SCREEN)
        game = self.restart(game)
        self.wait_for_size(game, SCREEN)
        self.desktop.press("alt+Return")
        self.wait_for_size(game, (900, 500))
        self.assertEqual(self.restart(game).size(), (900, 500))

    def test_mute_lasts(self):
        game = self.play()
        self.desktop.press("m")
        sound = self.record_sound()
        game = self.restart(game, "--autopilot", "--seed", 1)
        wait_for(lambda: any(line["eaten"] > 1 for line in game.trace()), "two meals")
        self.assertFalse(has_sounded(sound))
        self.desktop.press("m")
        wait_for(lambda: has_sounded(sound), "a sound")
