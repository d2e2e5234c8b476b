"""Plays examples/plain_snake.c in a real window, and reads its board from the pixels."""

import subprocess

from desktop import end
from program import wait_for

WIDTH, HEIGHT, CELL_SIZE = 24, 18, 30
GROUND, SNAKE, EYE, FLY = 0xFFFFFF, 0x4CBF56, 0x104018, 0x000000
START = (12, 15)

# Where the two eyes are for each heading, in pixels from the centre of the head.
EYES = {"up": [(-6, -6), (6, -6)], "down": [(-6, 6), (6, 6)],
        "left": [(-6, -6), (-6, 6)], "right": [(6, -6), (6, 6)]}


class PlainWindow:
    def __init__(self, case, program):
        self.desktop = case.desktop
        # Without a GPU, OpenGL would cost far more CPU than the game does.
        env = {**case.env, "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.process = subprocess.Popen([program], env=env, stdout=subprocess.PIPE, text=True)
        case.addCleanup(self.process.stdout.close)
        case.addCleanup(end, self.process)
        self.window = self.desktop.focused_window(self.process)
        self.left, self.top, *self.size = self.desktop.box_of(self.window)
        self.wait_for_new_game()

    def colour_at(self, cell, offset=(0, 0)):
        x, y = (place * CELL_SIZE + CELL_SIZE // 2 + shift for place, shift in zip(cell, offset))
        pixel = self.desktop.pixels((self.left + x, self.top + y, 1, 1))
        return int.from_bytes(pixel[:3], "little")

    def cells_of(self, colour):
        return [(x, y) for y in range(HEIGHT) for x in range(WIDTH)
                if self.colour_at((x, y)) == colour]

    def head(self):
        """The cell that has eyes and the way that they look, or None."""
        return next(((cell, way) for cell in self.cells_of(SNAKE) for way, eyes in EYES.items()
                     if all(self.colour_at(cell, eye) == EYE for eye in eyes)), None)

    def title(self):
        return self.desktop.run("xdotool", "getwindowname", self.window).strip()

    def focused_title(self):
        return self.desktop.run("xdotool", "getwindowfocus", "getwindowname").strip()

    def wait_for_new_game(self):
        wait_for(lambda: "to start" in self.focused_title() and self.head() == (START, "up"),
                 "a new game")

    def wait_for_dialog(self):
        wait_for(lambda: self.focused_title() == "Game over", "the dialog")

    def finish(self):
        """Waits for a clean exit, and returns what the program printed."""
        status = self.process.wait(30)
        assert status == 0, f"exit status {status}"
        return self.process.stdout.read()
