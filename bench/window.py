"""Times the real program by watching its pixels, and prints rows of a Markdown table.

scripts/bench runs it; docs/performance.md describes each figure.
"""

import ctypes
import random
import statistics
import sys
import time

from desktop import Desktop, end

LEFT_KEY = 113  # X's number for it
EYES = (376, 514, 30, 30)  # the head's cell at the start, within the window


class Keyboard:
    """Presses a key from this process, because starting xdotool takes milliseconds itself."""

    def __init__(self, display: str) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(display.encode()))

    def press(self, key: int) -> None:
        for is_down in (True, False):
            self.xtest.XTestFakeKeyEvent(self.display, key, is_down, ctypes.c_ulong(0))
        self.xlib.XFlush(self.display)


def time_of_change(desktop: Desktop, box: tuple[int, ...], before: bytes) -> float:
    give_up = time.monotonic() + 1
    while desktop.pixels(box) == before:
        if time.monotonic() > give_up:
            raise RuntimeError("the picture did not change")
    return time.monotonic()


def key_latency(desktop: Desktop, keyboard: Keyboard, snake: str) -> float:
    """At speed 1 the snake holds still for a second, so only the key can change its eyes."""
    game = desktop.start(snake, "--seed", "1", "--speed", "1")
    left, top, _, _ = desktop.box_of(desktop.focused_window(game))
    eyes = (left + EYES[0], top + EYES[1], *EYES[2:])
    time.sleep(0.3)
    desktop.press("space")
    time.sleep(random.uniform(0.4, 0.6))
    before, pressed = desktop.pixels(eyes), time.monotonic()
    keyboard.press(LEFT_KEY)
    latency = time_of_change(desktop, eyes, before) - pressed
    end(game)
    return 1000 * latency


def frame_intervals(desktop: Desktop, snake: str) -> list[float]:
    """The snake circles in one column, so a strip one pixel wide changes with every picture."""
    game = desktop.start(snake, "--seed", "1", "--walls", "wrap")
    left, top, _, _ = desktop.box_of(desktop.focused_window(game))
    strip = (left + EYES[0] + 15, top + 64, 1, 540)
    time.sleep(0.3)
    desktop.press("space")
    time.sleep(0.5)
    times = []
    for _ in range(241):
        times.append(time_of_change(desktop, strip, desktop.pixels(strip)))
        time.sleep(0.01)  # past the rest of this picture
    end(game)
    return sorted(1000 * (b - a) for a, b in zip(times, times[1:]))


def main() -> None:
    with Desktop() as desktop:
        desktop.env["SDL_AUDIODRIVER"] = "dummy"
        keyboard = Keyboard(desktop.env["DISPLAY"])
        latencies = [key_latency(desktop, keyboard, sys.argv[1]) for _ in range(15)]
        intervals = frame_intervals(desktop, sys.argv[1])
    print(f"| from a key to its picture | median {statistics.median(latencies):.1f} ms, "
          f"most {max(latencies):.1f} ms |")
    print(f"| between pictures | mean {statistics.mean(intervals):.2f} ms, standard deviation "
          f"{statistics.stdev(intervals):.2f} ms, {intervals[0]:.1f} to {intervals[-1]:.1f} ms |")


if __name__ == "__main__":
    main()
