"""The player's files on a real disk, under real failures."""

import contextlib
import fcntl
import json
import os
import resource
import signal
import time
from pathlib import Path

from program import SAMPLES, wait_for
from window_case import CHANGE_SIZE, WindowTest, keys_to_choose


def has_open(process, path):
    for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):  # it was closed meanwhile
            if descriptor.samefile(path):
                return True
    return False


class Storage(WindowTest):
    def verified_scores(self):
        scores = json.loads(self.snake("scores", "--json").stdout)
        for score in scores:
            self.assertEqual(json.loads(self.snake("verify", score["replay"]).stdout)["score"],
                             score["score"])
        return scores

    def test_a_game_resumes_after_quitting_and_after_a_kill(self):
        game = self.play("--speed", 1)
        self.desktop.press("Left")
        game.play_until(lambda line: line["frame"] > 30, "play")
        game.quit()
        resumed = self.play()
        self.assertEqual(resumed.trace(), game.trace()[-1:])

        self.desktop.press("space")
        resumed.play_until(lambda line: line["frame"] > 110, "more play")
        resumed.process.send_signal(signal.SIGKILL)
        resumed.process.wait()
        self.assertIn(self.play().trace()[0], resumed.trace()[-49:])

    def test_a_killed_game_has_one_row_with_its_replay_and_raises_it_when_taken_up(self):
        game = self.play(*self.scoring_flags("wrap", meals=3))
        self.desktop.press("space")
        game.play_until(lambda line: line["eaten"] > 0, "a fly")
        wait_for((self.data / "new-scores.txt").exists, "the first fly's score")
        wait_for((self.data / "unfinished.txt").exists, "the saved game")
        game.process.kill()
        game.process.wait()
        [killed] = self.verified_scores()

        resumed = self.play()
        self.desktop.press("Up")
        resumed.play_until(lambda line: line["score"] > killed["score"], "another fly")
        resumed.quit()
        [raised] = self.verified_scores()
        self.assertEqual(raised["score"], resumed.trace()[-1]["score"])

    def test_two_games_at_once_both_keep_their_scores(self):
        games = [self.play(*self.scoring_flags()) for _ in range(2)]
        for game in games:
            game.activate()
            self.desktop.press("space")
            game.wait_for_dialog()
        for game in games:
            game.process.terminate()
            game.finish()
        self.assertEqual([score["rank"] for score in self.verified_scores()], [1, 2])

    def test_one_game_resumed_in_two_windows_has_one_row(self):
        game = self.play(*self.scoring_flags("wrap", meals=3))
        self.desktop.press("space")
        game.play_until(lambda line: line["eaten"] > 0, "a fly")
        game.quit()
        games = [self.play() for _ in range(2)]
        for resumed in games:
            self.assertEqual(resumed.trace(), game.trace()[-1:])
        for resumed in games:
            resumed.activate()
            self.desktop.press("Up")
            resumed.play_until(lambda line: line["eaten"] > game.trace()[-1]["eaten"], "a fly")
            resumed.quit()
        best = max(resumed.trace()[-1]["score"] for resumed in games)
        self.assertEqual([row["score"] for row in self.verified_scores()], [best])

    def test_a_paused_game_waits_in_the_menu_while_a_seed_is_played(self):
        own = self.play(*self.scoring_flags("wrap"))
        self.desktop.press("space")
        own.play_until(lambda line: line["eaten"] > 0, "a fly")
        own.quit()
        game = self.play("--seed", 1, "--speed", 24)
        self.desktop.press("space")
        game.wait_for_dialog()
        self.desktop.press("Escape", *keys_to_choose("menu", "Scores and saves"),
                           *keys_to_choose("records", "Unfinished games"), "Return")
        game.wait_for_line(lambda line: line == own.trace()[-1], "the paused game")

    def test_a_score_waits_for_the_lock_and_joins_those_saved_meanwhile(self):
        scores = self.data / "scores.txt"
        self.data.mkdir(parents=True)
        game = self.play(*self.scoring_flags())
        folder = os.open(self.data, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        fcntl.flock(folder, fcntl.LOCK_EX)
        self.desktop.press("space")
        game.play_until(lambda line: line["state"] != "playing", "the ending")
        # It keeps the folder open while it waits, and only for an instant if it does not.
        sightings = []

        def is_waiting():
            sightings.append(has_open(game.process, self.data))
            return sightings[-10:] == [True] * 10
        wait_for(lambda: is_waiting() or scores.exists(), "the game to ask for the lock")
        self.assertFalse(scores.exists())

        theirs = (SAMPLES / "scores.txt").read_bytes()
        self.put(scores, theirs)
        fcntl.flock(folder, fcntl.LOCK_UN)
        self.assertEqual(game.quit(), "")
        self.assertLess(set(theirs.splitlines()), set(scores.read_bytes().splitlines()))

    def test_a_full_disk_leaves_the_old_files_whole_with_one_notice(self):
        old = {self.settings: b"speed = 1 # slow\n",
               self.data / "saved-game.replay": (SAMPLES / "saved-game.replay").read_bytes()}
        for path, contents in old.items():
            self.put(path, contents)
        game = self.open(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8)))
        game.wait_for_panel()
        self.desktop.press("Left")
        wait_for(lambda: not game.main_button(), "play")
        time.sleep(1.2)  # one move, so that there is something new to save
        self.desktop.press(*CHANGE_SIZE)
        self.assertEqual(game.quit().count("Cannot save"), 1)
        files = [path for folder in (self.settings.parent, self.data) for path in folder.rglob("*")]
        self.assertEqual({path: path.read_bytes() for path in files if path.is_file()}, old)

    def test_with_no_home_or_an_unusable_one_it_plays_with_one_notice(self):
        flags = self.scoring_flags()
        for home in ({}, {"HOME": str(self.put(self.home / "file", b""))}):
            self.env.pop("HOME", None)
            self.env.update(home)
            game = self.play(*flags)
            self.desktop.press("space")
            self.assertGreater(game.wait_for_dialog()["score"], 0)
            self.assertEqual(game.quit().count("Cannot save"), 1)

    def test_linked_settings_stay_linked_and_private(self):
        real = self.put(self.home / "dotfiles/snake.ini", "# Café\r\n".encode("utf-16"))
        real.chmod(0o600)
        self.env["XDG_CONFIG_HOME"] = str(self.home / "config")
        link = self.home / "config/snake/settings.ini"
        link.parent.mkdir(parents=True)
        link.symlink_to(real)
        self.play()
        self.desktop.press(*CHANGE_SIZE)
        wait_for(lambda: real.read_bytes() == "# Café\r\nsize = large\r\n".encode(), "the save")
        self.assertTrue(link.is_symlink())
        self.assertEqual(real.stat().st_mode & 0o777, 0o600)

    def test_huge_endless_and_binary_files_are_set_aside_and_never_overwritten(self):
        self.put(self.settings, b"\0\0\1")
        self.put(self.settings.with_suffix(".ini.unreadable"), b"earlier")
        os.truncate(self.put(self.data / "scores.txt", b""), 1 << 33)
        os.mkfifo(self.data / "saved-game.replay")
        errors = self.play().quit()
        for cause in ("not a text file", "larger than the limit of 4 MiB", "not a regular file"):
            self.assertIn(cause, errors)
        self.assertEqual(self.settings.with_suffix(".ini.unreadable").read_bytes(), b"earlier")
        self.assertEqual(self.settings.with_suffix(".ini.unreadable-2").read_bytes(), b"\0\0\1")
        self.assertEqual((self.data / "scores.txt.unreadable").stat().st_size, 1 << 33)
