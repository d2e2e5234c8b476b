"""What the tests that play in a real window share."""

import subprocess
import time

from desktop import Desktop, end
from program import ProgramTest, json_lines, wait_for

MAIN_BUTTON = 0x2757C9  # in the garden theme; every panel that these tests wait for has one

# A window's labels cannot be read, so this is where the tests learn them: each panel's items in
# the order that Tab visits them, from the one that has the focus when it opens.
TAB_ORDER = {
    "menu": ["Back to the game", "New game", "More games", "Scores and saves", "Options", "Help",
             "Quit"],
    "records": ["Best scores", "Calendar of medals", "Unfinished games", "Save my records"],
    "result": ["Play again", "Watch", "More games", "Options"],
    "replay menu": ["Watch the replay", "Watch the last 10 seconds", "Race its ghost",
                    "Copy a challenge"],
    "challenge replay menu": ["Watch the replay", "Watch the last 10 seconds", "Copy a challenge"],
    "play": ["Classic", "The journey"],
    "options": ["Board", "Game", "Keys", "Look", "Sound", "Board size", "Width"],
    "look": ["Look", "Sound", "Language", "Theme", "Cell size"],
}


def keys_to_choose(panel, label, key="Return"):
    """The keys that move to an item of a panel that has just opened, and press `key` there."""
    return ["Tab"] * TAB_ORDER[panel].index(label) + [key]


CHANGE_SIZE = ("Escape", *keys_to_choose("menu", "Options"),
               *keys_to_choose("options", "Board size", "Right"))


def has_sounded(recording):
    return recording.exists() and any(recording.read_bytes())


class Game:
    """One running game, watched through its trace and its pixels."""

    def __init__(self, case, arguments, trace_path=None, **options):
        self.desktop = case.desktop
        self.trace_path = trace_path
        arguments = [*(["--trace", trace_path] if trace_path else []), *arguments]
        self.process = subprocess.Popen(
            [case.program, *map(str, arguments)], env=case.env, cwd=case.home,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        case.addCleanup(self.process.communicate)
        case.addCleanup(end, self.process)
        self.window = None

    def trace(self):
        return json_lines(self.trace_path.read_text())

    def wait_for_line(self, condition, what):
        return wait_for(lambda: condition(line := self.trace()[-1]) and line, what)

    def activate(self):
        self.desktop.run("xdotool", "windowactivate", "--sync", self.window)

    def start(self):
        self.desktop.press("space")
        self.wait_for_line(lambda line: line["frame"] > 0, "the start")

    def box(self):
        return self.desktop.box_of(self.window)

    def size(self):
        return self.box()[2:]

    def middle(self):
        left, top, width, height = self.box()
        return left + width // 2, top + height // 2

    def main_button(self):
        return self.desktop.find_colour(self.box(), MAIN_BUTTON)

    def wait_for_panel(self):
        return wait_for(self.main_button, "a panel")

    def play_until(self, condition, what):
        """As wait_for_line, but resumes a game that a busy machine has stalled, and so paused."""
        lines = []

        def look():
            is_waiting = self.main_button()
            line = self.trace()[-1]
            lines.append(is_waiting and line["state"] == "playing" and line)
            if lines[-1] and lines[-40:] == [line] * 40:
                lines.clear()
                self.desktop.press("space")
            return condition(line) and line
        return wait_for(look, what)

    def wait_for_dialog(self):
        line = self.play_until(lambda line: line["state"] != "playing", "the ending")
        self.wait_for_panel()
        time.sleep(0.8)  # it ignores keys at first
        return line

    def quit(self):
        """Returns what it wrote to stderr."""
        self.desktop.press("ctrl+q")
        return self.finish()

    def finish(self):
        status = self.process.wait(30)
        errors = self.process.stderr.read().decode()
        assert status == 0, f"exit status {status}: {errors}"
        return errors


class WindowTest(ProgramTest):
    SERVER_FLAGS = ()

    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop(server_flags=cls.SERVER_FLAGS)
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        super().setUp()
        self.games = 0
        self.env.update(DISPLAY=self.desktop.env["DISPLAY"], SDL_AUDIODRIVER="dummy")
        self.desktop.run("xdotool", "mousemove", 0, 0)

    def open(self, *arguments, **options):
        game = Game(self, arguments, **options)
        game.window = self.desktop.focused_window(game.process)
        return game

    def play(self, *arguments):
        """Starts a traced game and waits for its first screen."""
        self.games += 1
        game = self.open(*arguments, trace_path=self.home / f"trace-{self.games}")
        if "--autopilot" not in arguments:
            game.wait_for_panel()
        return game

    def play_on_hidpi(self, *arguments):
        self.desktop.run("xrdb", "-nocpp", input="Xft.dpi: 192\n", check=True)
        try:
            return self.play(*arguments)
        finally:
            self.desktop.run("xrdb", "-remove")

    def record_sound(self, name="sound.raw"):
        """Returns the file that the next game's sound goes to."""
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.home / name))
        return self.home / name

    def assert_paused(self, game):
        game.wait_for_panel()
        line = game.trace()[-1]
        time.sleep(0.4)
        self.assertEqual(game.trace()[-1], line)
        self.assertEqual(line["state"], "playing")
        self.assertTrue(game.main_button(), "it is counting in")

    def scoring_flags(self, walls="solid", meals=1):
        """Flags under which a snake that nobody steers eats soon, `meals` times."""
        flags = ["--width", 6, "--height", 12, "--speed", 12, "--walls", walls]
        results = self.simulate(*flags, "--seed", 1, "--games", 200, "--frames", 120)
        seed = next(result["seed"] for result in results if result["eaten"] >= meals)
        return [*flags, "--seed", seed]
