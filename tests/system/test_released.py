"""A player's folder as 36be5fd or 27ea457 wrote it opens whole, and their games play the same."""

import hashlib
import json
import shutil

from program import SAMPLES
from window_case import WindowTest

FROZEN = SAMPLES / "36be5fd"


class FolderTest(WindowTest):
    FOLDER = None

    def setUp(self):
        super().setUp()
        shutil.copytree(self.FOLDER / "config", self.settings.parent)
        shutil.copytree(self.FOLDER / "data", self.data)

    def assert_scores_are_whole(self):
        scores = json.loads(self.snake("scores", "--json").stdout)
        frozen = (self.FOLDER / "scores.json").read_text().replace("DATA", str(self.data))
        for old in json.loads(frozen):
            [new] = [score for score in scores if score["replay"] == old["replay"]]
            rules = {name: new["rules"][name] for name in old["rules"]}
            self.assertEqual({**{name: new[name] for name in old}, "rules": rules}, old)
            result = json.loads(self.snake("verify", old["replay"]).stdout)
            self.assertEqual(result["score"], old["score"])


class Release(FolderTest):
    FOLDER = FROZEN

    def test_the_folder_opens_whole_and_stays_whole(self):
        self.assert_scores_are_whole()
        game = self.play("--theme", "garden")
        self.assertEqual((game.trace()[0]["frame"], game.trace()[0]["head"]), (247, [5, 15]))
        self.assertEqual(game.quit(), "")
        self.assert_scores_are_whole()

    def test_the_settings_give_their_maze_speed_and_keys(self):
        game = self.play("--theme", "garden", "--seed", 1)
        self.desktop.press("e")
        game.wait_for_dialog()
        flags = ["--seed", 1, "--speed", 6, "--maze", FROZEN / "config/my maze.txt"]
        self.assertEqual(game.trace(), self.simulate(*flags, "--trace", "-"))

    def test_each_maze_and_a_spread_of_seeds_give_the_same_trace_and_replay(self):
        for line in (FROZEN / "games.txt").read_text().splitlines():
            digest, *flags = line.split()
            trace = self.snake("simulate", *flags, "--keys", "9:left,30:up,200:right,260:up",
                               "--frames", 1500, "--trace", "-", "--record", "game").stdout
            played = hashlib.sha256(trace.encode() + (self.home / "game").read_bytes())
            self.assertEqual(played.hexdigest()[:16], digest, flags)


class EveryKindOfGame(FolderTest):
    FOLDER = SAMPLES / "27ea457"

    def move_by_records_file(self, path):
        shutil.rmtree(self.data)
        shutil.rmtree(self.settings.parent)
        self.assertIn("New best scores: 14. Unfinished games: 6. Mazes: 1.",
                      self.snake("import", path).stdout)
        self.assert_scores_are_whole()

    def test_the_folder_resumes_its_race_and_stays_whole(self):
        self.assert_scores_are_whole()
        game = self.play("--theme", "garden")
        self.assertEqual((game.trace()[0]["frame"], game.trace()[0]["score"]), (85, 3))
        self.assertEqual(game.quit(), "")
        self.assert_scores_are_whole()
        self.assertIn("add nothing", self.snake("import", self.FOLDER / "records.txt").stdout)

    def test_its_records_file_holds_the_folder(self):
        self.move_by_records_file(self.FOLDER / "records.txt")

    def test_the_folder_moves_whole_by_a_new_records_file(self):
        self.snake("export", "all.txt")
        self.move_by_records_file("all.txt")

    def test_each_copied_line_plays_as_it_did(self):
        lines = (self.FOLDER / "challenges.txt").read_text().splitlines()
        results = [json.loads(self.snake("verify", "--challenge", line).stdout) for line in lines]
        self.assertEqual([(result["frames"], result["score"]) for result in results],
                         [(279, 7), (222, 10), (177, 5), (236, 5), (232, 3), (105, 5), (296, 9)])
