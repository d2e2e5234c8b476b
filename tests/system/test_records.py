"""The records file, from the command line and from the window's menu."""

import json
import shutil

from program import SAMPLES, ProgramTest, wait_for
from window_case import WindowTest, keys_to_choose

RECORDS = SAMPLES / "records.txt"


class Commands(ProgramTest):
    def files(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}

    def test_the_first_releases_folder_moves_whole(self):
        shutil.copytree(SAMPLES / "36be5fd/data", self.data)
        shutil.copytree(SAMPLES / "36be5fd/config", self.settings.parent)
        self.snake("export", "all.txt")
        scores = self.snake("scores", "--json").stdout
        shutil.rmtree(self.data)
        shutil.rmtree(self.settings.parent)

        self.assertIn("New best scores: 5. Unfinished games: 1. Mazes: 1.",
                      self.snake("import", "all.txt").stdout)
        self.assertEqual(self.snake("scores", "--json").stdout, scores)
        for score in json.loads(scores):
            self.snake("verify", score["replay"])
        self.assertIn(f'maze = "{self.data}/mazes/my maze.txt"', self.settings.read_text())
        before = self.files()
        self.assertIn("add nothing", self.snake("import", "all.txt").stdout)
        self.assertEqual(self.files(), before)

    def test_a_replay_that_is_gone_or_damaged_does_not_hold_up_the_rest(self):
        self.snake("import", RECORDS)
        gone, damaged, *_ = (self.data / "replays").iterdir()
        gone.unlink()
        damaged.write_text("snake replay 1\n")
        self.assertIn(str(damaged), self.snake("export", "all.txt").stderr)
        self.assertEqual((self.home / "all.txt").read_text().count("\nreplay "), 3)
        self.snake("import", RECORDS)
        self.snake("verify", gone)

    def test_a_bad_file_gets_its_cause_and_changes_nothing(self):
        whole = RECORDS.read_bytes()
        for contents, cause in [(whole[:2000], "cut off"), (whole + b" " * (16 << 20), "16 MiB"),
                                (b"Dear diary", 'does not begin with "snake records 1"')]:
            path = self.put(self.home / "bad.txt", contents)
            self.assertRegex(self.snake("import", path, status=1).stderr, f"bad.txt: .*{cause}")
            self.assertEqual(list(self.files()), [path])
        self.assertIn("gone.txt", self.snake("import", "gone.txt", status=1).stderr)
        self.assertIn("no/such", self.snake("export", "no/such", status=1).stderr)
        self.assertIn("a records file", self.snake("export", status=2).stderr)


class Menu(WindowTest):
    def test_it_saves_to_the_downloads_folder_and_says_where(self):
        folder = self.home / "Hämtningar"
        folder.mkdir()
        self.put(self.home / ".config/user-dirs.dirs",
                 'XDG_DOWNLOAD_DIR="$HOME/Hämtningar"\n'.encode())
        self.snake("import", RECORDS)
        game = self.play("--theme", "garden")
        self.desktop.press("Escape", *keys_to_choose("menu", "Scores and saves"),
                           *keys_to_choose("records", "Save my records"), "Return")
        wait_for(lambda: len(list(folder.glob("snake-records-*.txt"))) == 2, "two files")
        said = game.quit()
        for path in folder.iterdir():
            self.assertIn(str(path), said)
            self.assertIn("add nothing", self.snake("import", path).stdout)
            self.assertIn("\nreplay 2026-12-25-23db140c.replay\n", path.read_text())
