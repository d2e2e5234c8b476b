"""The game without src/platform/linux, as any other POSIX system builds it."""

import re
import subprocess
from pathlib import Path

from program import BUILD, ROOT, SNAKE, wait_for
from window_case import WindowTest

PORTABLE = BUILD / "tests/snake_portable"
STANDARD_HEADERS = ("assert|ctype|errno|float|inttypes|limits|math|signal|string|time"
                    "|std(arg|atomic|bool|def|int|io|lib)")
POSIX_HEADERS = "fcntl|poll|pthread|unistd|sys/(file|select|socket|stat|types|wait)"
LIBRARY_HEADERS = "SDL|glib|cairo|pixman|pango/pangocairo"
LINUX_CALLS = r"\b(X[A-Z]\w+|xcb_\w+|epoll_\w+|inotify_\w+|eventfd|signalfd|prctl|pipe2|ppoll)\b"


def linux_calls(program):
    symbols = subprocess.run(["nm", "--dynamic", "--undefined-only", program],
                             capture_output=True, text=True, check=True).stdout
    return re.findall(LINUX_CALLS, symbols)


class Portable(WindowTest):
    program = PORTABLE

    def test_no_other_folder_names_a_header_or_a_path_of_linux(self):
        for path in (ROOT / "src").rglob("*.[ch]"):
            if path.parent != ROOT / "src/platform/linux":
                text = path.read_text()
                self.assertNotRegex(text, r'"/(proc|sys)\b|_GNU_SOURCE|CLOCK_BOOTTIME', path)
                for header in re.findall(r"#include <(.+)\.h>", text):
                    self.assertRegex(
                        header, f"^({STANDARD_HEADERS}|{POSIX_HEADERS}|{LIBRARY_HEADERS})$", path)

    def test_it_calls_nothing_of_linux_or_x11(self):
        self.assertTrue(linux_calls(SNAKE))
        self.assertEqual(linux_calls(PORTABLE), [])

    def test_it_plays_saves_a_score_and_quits_on_a_signal(self):
        game = self.play(*self.scoring_flags())
        game.start()
        game.wait_for_dialog()
        game.process.terminate()
        self.assertEqual(game.finish(), "")
        self.assertIn('"rank":1', self.snake("scores", "--json").stdout)

    def test_a_bot_plays_and_its_children_are_killed(self):
        bot = "sleep 100 & echo $! >child; while read -r line; do echo left; done"
        [result] = self.simulate("--bot", bot, "--seed=1")
        self.assertEqual(result["state"], "hit-wall")
        child = Path("/proc", (self.home / "child").read_text().strip(), "cwd")
        wait_for(lambda: not child.exists(), "the child to end")
