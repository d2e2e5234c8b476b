"""Challenge codes on the command line."""

import textwrap

from program import SAMPLES, ProgramTest

CODES = SAMPLES / "challenges"


class Challenges(ProgramTest):
    def share(self, replay):
        return self.snake("share", replay).stdout

    def test_each_released_code_is_still_written_and_still_gives_its_game(self):
        lines = (CODES / "codes.txt").read_text().splitlines()
        self.assertGreater(len(lines), 5)
        for name, code in map(str.split, lines):
            with self.subTest(name):
                self.assertEqual(self.share(SAMPLES / name), code + "\n")
                self.assertEqual(self.snake("verify", "--challenge", code, "--trace=-").stdout,
                                 self.snake("verify", SAMPLES / name, "--trace=-").stdout)

    def test_two_minutes_make_one_short_word_that_gives_the_result_line(self):
        played = self.snake("simulate", "--autopilot", "--seed=1", "--frames=2880", "--record=game")
        code = self.share("game")
        self.assertRegex(code, r"\A[A-Za-z0-9]{1,500}\n\Z")
        self.assertEqual(self.snake("verify", "--challenge", code).stdout, played.stdout)
        self.assertEqual([path.name for path in self.home.iterdir()], ["game"])

    def test_a_quoted_and_wrapped_line_works_as_the_code(self):
        replay = SAMPLES / "small.replay"
        line = f"I scored 92 in Snake. Can you beat it? https://example.org/#{self.share(replay)}"
        mail = textwrap.indent(textwrap.fill(line.strip() + ".", 40), "> ") + "\n\nLet me try"
        self.assertEqual(self.snake("verify", f"--challenge={mail}").stdout,
                         self.snake("verify", replay).stdout)

    def test_a_bad_code_exits_1_with_the_cause_before_any_window_opens(self):
        code = self.share(SAMPLES / "small.replay").strip()
        for text, cause in {
            code[:50]: "--challenge: the code is cut off after 50 characters",
            code[:20] + code[20:].swapcase(): "--challenge: the code is damaged: its check",
            "https://example.org/": "there is no challenge code",
            "": "there is no challenge code",
        }.items():
            for command in ("verify", "play"):
                result = self.snake(command, "--challenge", text, status=1)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")
        self.assertIn("no display", self.snake("--challenge", code, status=1).stderr)

    def test_a_replay_that_cannot_be_shared_exits_1_with_the_cause(self):
        self.simulate("--mode=peaceful", "--frames=100001", "--record=long")
        self.simulate("--players=2", "--record=round")
        self.put(self.home / "cut", (SAMPLES / "small.replay").read_bytes()[:-15])
        for name, cause in {"long": "long: the game is too long for a code", "cut": "cut off",
                            "round": "round: only a game for one player can be a challenge",
                            "nothing": "nothing: No such file"}.items():
            result = self.snake("share", name, status=1)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_a_maze_travels_as_a_code_or_a_link(self):
        maze = SAMPLES / "mazes/court.txt"
        code = (CODES / "maze.txt").read_text().strip()
        self.assertEqual(self.share(maze), code + "\n")
        self.put(self.settings, b"site = https://example.org/saved/\n")
        self.assertEqual(self.share(maze), f"https://example.org/saved/#{code}\n")
        link = self.snake("share", maze, "--site=https://example.org/").stdout
        self.assertEqual(link, f"https://example.org/#{code}\n")
        game = ("--autopilot", "--seed=1", "--frames=300", "--trace=-", "--maze")
        self.assertEqual(self.simulate(*game, link), self.simulate(*game, maze))
        self.put(self.home / code, b"......\n" * 6)
        self.assertEqual(self.simulate(*game, code), self.simulate(*game, f"./{code}"))
        self.assert_refusals(2, {f"--maze {code[:20]}": "the code is cut off after 20",
                                 "--site example.org": "--site accepts an address"})

    def test_a_code_with_notes_still_gives_its_game(self):
        code = (CODES / "answer.txt").read_text()
        self.assertEqual(self.snake("verify", "--challenge", code).stdout,
                         self.snake("verify", SAMPLES / "mazes/court.replay").stdout)

    def test_a_wrong_use_exits_2(self):
        self.assert_refusals(2, {
            "share": "share needs the name of a replay file",
            "share a b": "unexpected argument 'b'",
            "share a --speed 3": "--speed is not for share",
            "verify --challenge": "--challenge needs a value",
            "verify a --challenge b": "--challenge is a whole game",
            "--challenge a --seed 1": "--challenge is a whole game",
            "--challenge a --speed 3": "--challenge is a whole game",
            "--challenge a --garden 3": "--challenge is a whole game",
            "--challenge a --players 2": "--challenge is a whole game",
            "simulate --challenge a": "--challenge is not for simulate",
        })
