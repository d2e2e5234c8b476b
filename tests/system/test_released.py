"""A player's folder as 36be5fd wrote it opens whole, and that release's games play the same."""

import hashlib
import json
import shutil

from program import SAMPLES
from window_case import WindowTest

FROZEN = SAMPLES / "36be5fd"


class Release(WindowTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(FROZEN / "config", self.settings.parent)
        shutil.copytree(FROZEN / "data", self.data)

    def assert_scores_are_whole(self):
        scores = json.loads(self.snake("scores", "--json").stdout)
        frozen = (FROZEN / "scores.json").read_text().replace("DATA", str(self.data))
        for old in json.loads(frozen):
            [new] = [score for score in scores if score["replay"] == old["replay"]]
            rules = {name: new["rules"][name] for name in old["rules"]}
            self.assertEqual({**{name: new[name] for name in old}, "rules": rules}, old)
            result = json.loads(self.snake("verify", old["replay"]).stdout)
            self.assertEqual(result["score"], old["score"])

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
