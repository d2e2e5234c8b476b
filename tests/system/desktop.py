"""A private X desktop, with real keys, a real mouse and pixels to read."""

import contextlib
import mmap
import os
import struct
import subprocess
import tempfile
from pathlib import Path

from program import wait_for


def end(process):
    if process.poll() is None:
        process.terminate()
    try:
        process.wait(20)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop(contextlib.ExitStack):
    def __init__(self, width=1600, height=1400, server_flags=()):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.width = width
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder),
                    "XDG_RUNTIME_DIR": str(self.folder)}
        announcement = self.folder / "display"
        with announcement.open("w") as file:
            self.server = self.start(
                "Xvfb", "-displayfd", str(file.fileno()), "-nolisten", "tcp", "-noreset",
                "-nocursor", "-screen", "0", f"{width}x{height}x24", "-fbdir", self.folder,
                *server_flags, pass_fds=[file.fileno()])
        self.env["DISPLAY"] = ":" + wait_for(lambda: announcement.read_text().strip(), "Xvfb")
        ready = self.folder / "ready"
        self.start("openbox", "--startup", f"touch {ready}")
        wait_for(ready.exists, "openbox")
        with open(self.folder / "Xvfb_screen0", "rb") as file:
            self.memory = self.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        header_size, colour_count = struct.unpack_from(">I72xI", self.memory)  # an XWD file
        self.first_pixel = header_size + 12 * colour_count

    def start(self, *command, **options):
        process = subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL, **options)
        self.callback(end, process)
        return process

    def run(self, *command, **options):
        return subprocess.run(list(map(str, command)), env=self.env, capture_output=True,
                              text=True, timeout=30, **options).stdout

    def press(self, *keys):
        self.run("xdotool", "key", "--delay", 20, *keys, check=True)

    def click(self, x, y, button=1, times=1):
        self.run("xdotool", "mousemove", int(x), int(y), "sleep", 0.1,
                 "click", "--repeat", times, "--delay", 40, button, check=True)

    def clipboard(self):
        return self.run("xclip", "-o", "-selection", "clipboard")

    def focused_window(self, process):
        """Waits until the process's window has the focus, and returns its id."""
        def find():
            found = self.run("xdotool", "getwindowfocus", "getwindowpid").strip()
            return found == str(process.pid) and self.run("xdotool", "getwindowfocus").strip()
        return wait_for(find, "a window")

    def box_of(self, window):
        """Left, top, width and height."""
        facts = dict(line.strip().partition(":")[::2]
                     for line in self.run("xwininfo", "-id", window).splitlines())
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(facts[name]) for name in names)

    def pixels(self, box):
        """Four bytes a pixel: blue, green, red and nothing."""
        left, top, width, height = box
        starts = (self.first_pixel + 4 * (y * self.width + left) for y in range(top, top + height))
        return b"".join(self.memory[start:start + 4 * width] for start in starts)

    def find_colour(self, box, colour):
        """The left end of the first run of 24 pixels of a colour 0xRRGGBB, or None."""
        pixels = bytearray(self.pixels(box))
        pixels[3::4] = bytes(len(pixels) // 4)
        place = pixels.find(struct.pack("<I", colour) * 24) // 4
        return None if place < 0 else (box[0] + place % box[2], box[1] + place // box[2])
