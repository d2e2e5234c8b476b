"""Files that are dropped on a real window."""

import os

from program import BUILD, SAMPLES, wait_for
from window_case import WindowTest

COURT = (SAMPLES / "mazes/court.txt").read_bytes()


class Drops(WindowTest):
    def drop(self, game, path):
        self.desktop.run(BUILD / "tests/drop_file", game.window, path.as_uri())

    def test_a_maze_joins_the_folder_and_is_the_choice_from_then_on(self):
        game = self.play()
        self.drop(game, self.put(self.home / "my cöurt.txt", COURT))
        game.wait_for_line(lambda line: line["heading"] == "left", "the maze's start")
        self.assertEqual(game.quit(), "")
        self.assertEqual((self.data / "mazes/my cöurt.txt").read_bytes(), COURT)
        (self.home / "my cöurt.txt").unlink()
        game = self.play()
        self.assertEqual(game.trace()[0]["head"], [9, 3])
        self.assertEqual(game.quit(), "")

    def test_a_replay_plays(self):
        game = self.play()
        self.drop(game, SAMPLES / "small.replay")
        wait_for(lambda: not game.main_button(), "the replay")
        self.assertEqual(game.quit(), "")
        self.assertFalse((self.data / "mazes").exists())

    def test_what_cannot_be_opened_gets_its_cause(self):
        game = self.play()
        os.mkfifo(self.home / "pipe")
        self.drop(game, self.home / "pipe")
        self.drop(game, self.put(self.home / "slip.txt", COURT.replace("←".encode(), b"?")))
        errors = game.quit()
        self.assertIn("Cannot open pipe: it is not a regular file", errors)
        self.assertIn("Cannot open slip.txt: line 6: unknown character '?'", errors)
        self.assertFalse((self.data / "mazes").exists())
