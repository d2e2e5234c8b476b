"""What a desktop sees of the game: its pixels on Wayland, its icon, its sound and its sleep."""

import ctypes
import re
import signal
import subprocess
import time
from pathlib import Path

from desktop import end
from program import SAMPLES, SNAKE, wait_for
from window_case import MAIN_BUTTON, Game, WindowTest, has_sounded

BACKGROUND = bytes([0xFF, 0, 0xFF])
POINTER_HEIGHT = 64
WESTON_SETTINGS = b"""[shell]
background-color=0xffff00ff
panel-position=none
startup-animation=none
"""


def wake_ups(process):
    statuses = Path(f"/proc/{process.pid}/task").glob("*/status")
    lines = [line for status in statuses for line in status.read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt"))


def threads_open_to(number, process):
    """What each thread that does not block this signal is doing."""
    def is_open(thread):
        blocked = re.search(r"SigBlk:\s*(\w+)", (thread / "status").read_text())[1]
        return not int(blocked, 16) >> (number - 1) & 1
    return ["waits for it" if "sigtimedwait" in (thread / "wchan").read_text() else "other work"
            for thread in Path(f"/proc/{process.pid}/task").iterdir() if is_open(thread)]


def without_padding(pixels):
    pixels = bytearray(pixels)
    del pixels[3::4]
    return bytes(pixels)


class Wayland(WindowTest):
    FLAGS = ["--seed", 1, "--width", 12, "--height", 12, "--cell-size", 30, "--walls", "wrap"]
    SIZE = (2 * 480, 2 * 520)

    def picture(self, box):
        return without_padding(self.desktop.pixels(box))

    def sharp_picture(self):
        """X11 shows the game's pixels as they are. Returns them, and the main button's place."""
        game = self.play_on_hidpi(*self.FLAGS)
        self.assertEqual(game.size(), self.SIZE)
        box, (x, y) = game.box(), game.main_button()
        time.sleep(0.3)
        picture = self.picture(box)
        end(game.process)
        wait_for(lambda: self.picture(box) != picture, "the window to close")
        return picture, (x - box[0], y - box[1])

    def play_on_wayland(self):
        weston = self.desktop.start(
            "weston", "--backend=x11-backend.so", "--use-pixman", "--socket=snake", "--scale=2",
            "--width=790", "--height=680",
            f"--config={self.put(self.home / 'weston.ini', WESTON_SETTINGS)}")
        self.addCleanup(end, weston)
        wait_for((self.desktop.folder / "snake").exists, "Weston")
        del self.env["DISPLAY"]
        # Mesa's software renderer leaks.
        self.env.update(WAYLAND_DISPLAY="snake", XDG_RUNTIME_DIR=str(self.desktop.folder),
                        ASAN_OPTIONS="detect_leaks=0")
        game = Game(self, self.FLAGS, self.home / "trace")
        game.box = lambda: (0, 0, 1600, 1400)
        return game

    def test_at_twice_the_density_it_is_as_large_and_sharp_as_on_x11_and_plays(self):
        sharp, button = self.sharp_picture()
        game = self.play_on_wayland()
        x, y = game.wait_for_panel()
        left, top = x - button[0], y - button[1]

        def rows_that_differ():
            shown, row = self.picture((left, top, *self.SIZE)), 3 * self.SIZE[0]
            return sum(shown[at:at + row] != sharp[at:at + row] for at in range(0, len(sharp), row))
        wait_for(lambda: rows_that_differ() <= POINTER_HEIGHT, "the same pixels")
        wait_for(lambda: self.picture((left + 20, top - 2, 1, 1)) != BACKGROUND, "a title bar")

        # With no GPU and a busy core, showing a picture can take over a quarter of a second. The
        # game rightly pauses then, so what must follow from a click is not play but a menu.
        self.desktop.click(x - 160, y + 40)
        wait_for(lambda: (game.main_button() or (x, y))[1] > y + 100, "the menu")
        self.desktop.press("Escape", "Left")
        game.play_until(lambda line: line["frame"] > 0, "play")
        self.assertEqual(game.quit(), "")


class WithoutSharedMemory(WindowTest):
    """As over a network."""
    SERVER_FLAGS = ("-extension", "MIT-SHM")

    def test_the_pictures_still_arrive(self):
        self.assertNotIn("MIT-SHM", self.desktop.run("xdpyinfo", check=True))
        game = self.play("--seed", 1, "--speed", 24)
        game.start()
        game.wait_for_dialog()
        self.assertEqual(game.quit(), "")


class OverSsh(WindowTest):
    """The X server offers shared memory to a client named "ssh", and then refuses it."""

    def setUp(self):
        super().setUp()
        self.program = self.home / "ssh"
        self.program.symlink_to(SNAKE)
        # As under ssh, the display's name does not begin with a colon. Mesa's renderer leaks.
        self.env.update(DISPLAY="unix/" + self.env["DISPLAY"], ASAN_OPTIONS="detect_leaks=0")

    def test_it_starts_and_plays(self):
        game = self.play("--seed", 1, "--speed", 24)
        game.start()
        game.wait_for_dialog()
        self.assertEqual(game.quit(), "")

    def test_a_refusal_says_what_to_set(self):
        self.env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        self.assertIn("set SDL_FRAMEBUFFER_ACCELERATION=1", self.snake(status=1).stderr)


class X11(WindowTest):
    def test_the_server_reads_the_frames_from_shared_memory(self):
        self.play()
        self.assertIn("/SYSV", Path(f"/proc/{self.desktop.server.pid}/maps").read_text())

    def test_a_waiting_game_quits_on_a_signal_that_no_librarys_thread_can_take(self):
        """Pango 1.52 starts a thread. A signal that went there would not wake the game."""
        self.put(self.data / "saved-game.replay", (SAMPLES / "saved-game.replay").read_bytes())
        for number in signal.SIGINT, signal.SIGTERM:
            game = self.open(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
            game.wait_for_panel()
            wait_for(lambda: threads_open_to(number, game.process) == ["waits for it"],
                     "one thread to wait for the signal and the others to block it")
            game.process.send_signal(number)
            self.assertEqual(game.finish(), "")

    def test_an_ignored_interrupt_stays_ignored(self):
        game = self.open("--seed", 1, trace_path=self.home / "trace",
                         preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))
        game.wait_for_panel()
        game.process.send_signal(signal.SIGINT)
        game.start()
        self.assertEqual(game.quit(), "")

    def test_no_other_thread_runs_while_sdl_forks_to_find_a_message_bus(self):
        """The child could inherit a lock that such a thread held, and the start would hang."""
        self.put(self.data / "saved-game.replay", (SAMPLES / "saved-game.replay").read_bytes())
        calls = self.home / "calls"
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"  # which cannot work under strace
        game = subprocess.Popen(["strace", "-o", calls, "-e", "trace=clone,clone3", SNAKE,
                                 "--trace", "trace"], env=self.env, cwd=self.home)
        self.addCleanup(end, game)
        wait_for(lambda: self.desktop.find_colour((0, 0, 1600, 1400), MAIN_BUTTON), "a panel")
        self.desktop.press("ctrl+q")
        game.wait(30)
        are_threads = ["CLONE_THREAD" in line for line in calls.read_text().splitlines()
                       if line.startswith("clone")]
        self.assertIn(True, are_threads)
        self.assertEqual(sorted(are_threads), are_threads)

    def test_the_icon_has_no_dark_fringe(self):
        game = self.play()

        def read():
            icon = self.desktop.run("xprop", "-id", game.window, "-notype", "32c", "_NET_WM_ICON")
            numbers = [int(number) for number in re.findall(r"\d+", icon)]
            # Openbox gives the window a smaller icon of its own until the game has set one.
            return numbers[2:] if numbers[:2] == [128, 128] else None
        pixels = wait_for(read, "the game's icon")
        greens = [pixel >> 8 & 0xFF for pixel in pixels if 32 < pixel >> 24 < 255]
        self.assertGreater(len(greens), 20)
        self.assertLess(max(greens) - min(greens), 12)

    def test_the_screensaver_is_held_off_in_play_only(self):
        xlib, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.env["DISPLAY"].encode()))
        self.addCleanup(xlib.XCloseDisplay, display)

        def is_blank():
            info = (ctypes.c_ulong * 8)()
            saver.XScreenSaverQueryInfo(display, xlib.XDefaultRootWindow(display), info)
            return ctypes.c_int.from_buffer(info, ctypes.sizeof(ctypes.c_ulong)).value == 1

        game = self.play("--autopilot", "--seed", 1)
        start = game.play_until(lambda line: line["frame"] > 0, "play")["frame"]
        self.desktop.run("xset", "s", 2, check=True)
        self.addCleanup(self.desktop.run, "xset", "s", "off", "s", "reset")
        game.play_until(lambda line: line["frame"] > start + 4 * 24, "four seconds of play")
        self.assertFalse(is_blank())
        self.desktop.press("Escape")
        wait_for(is_blank, "the screensaver")

    def test_a_sound_device_that_fails_is_tried_again(self):
        sound = self.record_sound("not yet/sound.raw")
        game = self.play("--autopilot", "--seed", 1)
        game.play_until(lambda line: line["eaten"] > 1, "two meals")
        sound.parent.mkdir()
        game.play_until(lambda _: has_sounded(sound), "a sound")

    def test_sound_plays_and_a_paused_game_never_wakes(self):
        sound = self.record_sound()
        game = self.play("--autopilot", "--seed", 1)
        game.play_until(lambda _: has_sounded(sound), "a sound")
        self.desktop.press("Escape")

        def sleeps():
            before = wake_ups(game.process), sound.stat().st_size
            time.sleep(4)
            return (wake_ups(game.process), sound.stat().st_size) == before
        wait_for(sleeps, "four seconds with no wake-up")
        game.process.terminate()
        game.finish()
