"""The maze editor in a real window."""

from program import wait_for
from window_case import WindowTest

# The card is the last on Play, before three buttons. Tab goes backwards from the first card through
# the three speeds.
OPEN_EDITOR = ("g", *["shift+Tab"] * 7, "Return")
NAME, SAVE = 9, 14  # presses of Tab from the drawing


class Editor(WindowTest):
    def test_a_maze_is_drawn_named_and_saved_as_a_file_that_plays(self):
        self.desktop.run("setxkbmap", "us,ru", check=True)
        game = self.play()
        self.desktop.press(*OPEN_EDITOR)
        wait_for(lambda: not game.main_button(), "the editor")
        left, top, width, height = game.box()
        x, y = left + width // 8, top + height // 2
        self.desktop.run("xdotool", "sleep", 0.6, "mousemove", x, y, "mousedown", 1,
                         "mousemove", x, top + 1, "mouseup", 1)
        draft = self.data / "draft.txt"
        wait_for(lambda: draft.exists() and draft.read_text().count("#") > 5, "the draft")

        self.desktop.press(*["Tab"] * NAME, "Return")
        self.desktop.run("xdotool", "sleep", 0.5, "key", "--delay", 50, "m", "y", "space",
                         *(f"Cyrillic_{name}" for name in ("pe", "er", "u", "de", "ya")))
        self.desktop.press("BackSpace", "Return", *["Tab"] * (SAVE - NAME), "Return")
        self.assertEqual(game.quit(), "")
        saved = self.data / "mazes/my пруд.txt"
        self.assertTrue(saved.read_text().startswith("name = my пруд\n"))
        self.assertEqual(saved.read_text().count("#"), draft.read_text().count("#"))
        self.assertEqual(len(self.simulate("--maze", saved, "--seed", 1)), 1)
