"""--bot and --bot2: the questions, the starter bots, and bots that misbehave."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from program import BUILD, ROOT, SAMPLES, SNAKE, ProgramTest, json_lines, wait_for
from window_case import WindowTest

PYTHON_BOT = shlex.join([sys.executable, str(ROOT / "examples/bot.py")])
C_BOT = shlex.quote(str(BUILD / "tests/starter_bot"))
MODES = "classic rush frenzy stones portals restless peaceful".split()

# It leaves a child, and a grandchild in a session of its own, and then hangs.
FAMILY = ("trap '' TERM HUP; sleep 100 & echo $! >>pids; (setsid sleep 100 & echo $! >>pids);"
          "echo $$ >>pids; exec sleep 100")


def always(answer):
    return f"while read -r line; do printf '{answer}\\n'; done"


class Questions(ProgramTest):
    def questions(self, *arguments):
        """What a bot was asked, and the trace of the same games."""
        trace = self.simulate("--bot", f"tee asked | {C_BOT}", "--seed=1", "--trace=-", *arguments)
        return json_lines((self.home / "asked").read_text()), trace

    def test_each_move_is_asked_with_the_trace_line_before_it_and_the_board(self):
        asked, trace = self.questions("--maze", SAMPLES / "maze.txt", "--frames=30", "--walls=wrap")
        rows = (SAMPLES / "maze.txt").read_text().split()
        walls = [[x, y] for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"]
        self.assertEqual([line["frame"] for line in asked], list(range(2, 30, 3)))
        self.assertEqual(asked[0]["body"], [[5, 5], [5, 6], [5, 7]])
        for line in asked:
            body = line.pop("body")
            self.assertEqual((body[0], len(body)), (line["head"], line["length"]))
            self.assertEqual(line, {**trace[line["frame"]], "width": 10, "height": 8,
                                    "walls": "wrap", "blocked": walls})

    def test_stones_are_blocked(self):
        last = self.questions("--mode=stones", "--frames=600")[0][-1]
        self.assertTrue(last["stones"])
        self.assertEqual(last["blocked"], last["stones"])

    def test_a_rivals_body_is_told(self):
        asked = self.questions("--rival=normal", "--frames=60")[0]
        self.assertEqual(asked[0]["other"], [[15, 15], [15, 16], [15, 17]])
        self.assertEqual(asked[-1]["other"][0], asked[-1]["second"]["head"])
        self.assertNotEqual(asked[-1]["other"][0], [15, 15])

    def test_a_question_may_be_longer_than_any_pipe(self):
        maze = self.put(self.home / "maze", (b"#" * 99 + b"..." + b"#" * 98 + b"\n") * 200)
        asked = self.questions("--maze", maze, "--frames=9")[0]
        self.assertEqual([len(line["blocked"]) for line in asked], [197 * 200] * 3)
        self.assertEqual(asked[0]["blocked"][-1], [199, 199])

    def test_an_answer_is_a_heading_and_the_opposite_is_ignored(self):
        for steering in "absolute", "relative":
            for answer, head in ("left", [9, 15]), ("down", [12, 12]), (" Right\\r", [15, 15]):
                trace = self.simulate("--bot", always(answer), "--steering", steering,
                                      "--frames=9", "--trace=-")
                self.assertEqual(trace[-1]["head"], head)


class Starters(ProgramTest):
    def test_both_eat_in_every_mode_and_against_a_rival(self):
        for bot in PYTHON_BOT, C_BOT:
            for flag in *(f"--mode={mode}" for mode in MODES), "--rival=easy", "--maze=pillars":
                with self.subTest(bot=bot, flag=flag):
                    results = self.simulate("--bot", bot, flag, "--seed=1", "--games=3",
                                            "--frames=900")
                    self.assertGreaterEqual(sum(result["eaten"] for result in results), 12)

    def test_one_process_plays_all_the_games_as_it_would_each_alone(self):
        results = self.simulate("--bot", f"echo start >>log; {C_BOT}; echo end >>log", "--seed=5",
                                "--games=4")
        self.assertEqual((self.home / "log").read_text(), "start\nend\n")
        self.assertEqual(self.simulate("--bot", C_BOT, "--seed=8", "--record=game"), results[3:])
        self.assertEqual(json_lines(self.snake("verify", "game").stdout), results[3:])


class SecondBot(ProgramTest):
    def test_it_is_asked_from_its_own_side(self):
        trace = self.simulate("--bot", f"tee first | {C_BOT}", "--bot2", f"tee second | {C_BOT}",
                              "--seed=3", "--trace=-")
        first, second = (json_lines((self.home / name).read_text()) for name in ("first", "second"))
        self.assertEqual(len(first), len(second))
        self.assertNotEqual(first[-1]["score"], second[-1]["score"])
        for one, two in zip(first, second):
            self.assertEqual(one["second"], trace[one["frame"]]["second"])
            self.assertEqual(two, {**one, **one["second"], "body": one["other"],
                                   "other": one["body"],
                                   "second": {name: one[name] for name in one["second"]}})

    def test_it_plays_against_keys_or_the_autopilot(self):
        for flag in "--keys=1:left", "--autopilot":
            result, = self.simulate("--bot2", always("right"), flag, "--seed=1", "--record=game")
            self.assertEqual((result["second"]["heading"], result["second"]["state"]),
                             ("right", "hit-wall"))
            self.assertEqual(json_lines(self.snake("verify", "game").stdout), [result])

    def test_its_failure_names_it_and_both_bots_see_their_input_end(self):
        result = self.snake("simulate", "--bot", f"{C_BOT}; touch ended", "--bot2=exit 3", status=1)
        self.assertRegex(result.stderr, "--bot2: .* the bot exited with status 3")
        self.assertTrue((self.home / "ended").exists())

    def test_a_wrong_use_exits_2(self):
        self.assert_refusals(2, {f"simulate --bot2=true {flags}": cause for flags, cause in {
            "--rival=easy": "--bot2", "--players=2 --keys2=1:up": "--bot2", "--garden=1": "--bot2",
            "--mode=rush": "only classic", "--bot2=": "--bot2"}.items()})


class Warnings(ProgramTest):
    def test_a_second_bot_flag_still_replaces_the_first(self):
        result = self.snake("simulate", "--bot=exit 1", "--bot", C_BOT, "--seed=1")
        self.assertIn("--bot was given more than once", result.stderr)
        alone = self.snake("simulate", "--bot", C_BOT, "--seed=1")
        self.assertEqual((alone.stdout, alone.stderr), (result.stdout, ""))

    def test_a_spare_line_is_told_once_however_it_is_timed(self):
        slow = "while read -r line; do sleep 0.03; echo up; done"
        for bot in always("up\\nup"), f"echo up; {slow}":
            errors = self.snake("simulate", "--bot", bot, "--frames=9").stderr
            self.assertEqual(errors.count("the bot printed a spare line"), 1, bot)

    def test_a_farewell_is_no_spare_line(self):
        self.assertEqual(self.snake("simulate", "--bot", always("up") + "; echo bye").stderr, "")


class Misbehaviour(ProgramTest):
    def test_a_failure_exits_1_with_its_cause(self):
        for bot, cause in {
            "exit 3": "exited with status 3",
            "echo up": "at frame 1 with seed 1, the bot exited with status 0",
            "./nowhere": "the command was not found",
            "kill -9 $$": "exited on signal 9",
            "sleep 100 & exit 4": "exited with status 4",
            always("sideways"): "answered 'sideways', not up, down, left or right",
            always(""): "answered ''",
            always("\\033[2Jup"): "answered '?[2Jup'",
            "cat /dev/zero": "answered '????",
            "yes up | tr -d '\\n'": "answered 'upupup",
            "sleep 100": "timeout of 1.5 s to answer",
            "exec >&-; sleep 100": "timeout of 1.5 s to answer",
            "while printf u; do sleep 0.1; done": "timeout of 1.5 s to answer",
            "yes up": "timeout of 1.5 s to read its line",
        }.items():
            with self.subTest(bot):
                result = self.snake("simulate", "--bot", bot, "--bot-timeout=1.5", "--walls=wrap",
                                    "--mode=peaceful", "--speed=24", "--seed=1", status=1)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_a_wrong_use_exits_2(self):
        for flags in (["--bot="], ["--bot-timeout=1"], ["--bot=true", "--autopilot"],
                      ["--bot=true", "--keys=1:left"],
                      *(["--bot=true", f"--bot-timeout={time}"] for time in ("0", "-1", "nan"))):
            self.assertIn("--bot", self.snake("simulate", *flags, status=2).stderr)

    def family(self):
        pids = self.home / "pids"
        wait_for(lambda: pids.exists() and len(pids.read_text().split()) == 3, "the bot's family")
        return [Path("/proc", pid) for pid in pids.read_text().split()]

    def test_its_family_is_gone_when_snake_has_ended(self):
        self.snake("simulate", "--bot", FAMILY, "--bot-timeout=1", status=1)
        self.assertFalse(any(process.exists() for process in self.family()))

    def test_its_family_goes_when_snakes_whole_group_is_killed(self):
        with subprocess.Popen([SNAKE, "simulate", "--bot", FAMILY, "--bot-timeout=100"],
                              env=self.env, cwd=self.home, start_new_session=True) as snake:
            family = self.family()
            self.assertTrue(all(process.exists() for process in family))
            os.killpg(snake.pid, signal.SIGKILL)
        wait_for(lambda: not any(process.exists() for process in family), "the family's end")


class Shows(WindowTest):
    def show(self, bot, *arguments):
        return self.open("--bot", bot, *arguments, trace_path=self.home / "trace")

    def test_a_slow_bot_plays_the_game_of_simulate_and_sets_no_score(self):
        flags = ["--seed=1", "--speed=24", "--goal=2", "--size=small"]
        slow = f"{C_BOT} | while read -r way; do sleep 0.06; echo $way; done"
        game = self.show(slow, *flags)
        self.assertEqual(game.wait_for_dialog()["state"], "goal-reached")
        game.quit()
        self.assertEqual(game.trace(), self.simulate("--bot", C_BOT, "--trace=-", *flags))
        self.assertEqual(self.snake("scores", "--json").stdout.strip(), "[]")

    def test_two_bots_play_the_round_of_simulate(self):
        flags = ["--bot2", PYTHON_BOT, "--seed=1", "--speed=24", "--goal=2", "--size=small"]
        game = self.show(C_BOT, *flags)
        game.wait_for_dialog()
        self.assertEqual(game.quit(), "")
        self.assertEqual(game.trace(), self.simulate("--bot", C_BOT, "--trace=-", *flags))

    def test_a_window_can_be_quit_while_its_bot_hangs(self):
        game = self.show("echo $$ >pid; exec sleep 100", "--bot-timeout=100")
        game.wait_for_line(lambda line: line["frame"] == 2, "the first question")
        self.assertEqual(game.quit(), "")
        self.assertFalse(Path("/proc", (self.home / "pid").read_text().strip()).exists())

    def test_a_failure_pauses_with_its_cause(self):
        game = self.show("echo left; echo left; echo oops; cat >/dev/null")
        game.play_until(lambda line: line["frame"] == 8, "the third question")
        self.assert_paused(game)
        self.assertIn("the bot answered 'oops'", game.quit())

    def test_no_settings_start_a_bot(self):
        self.put(self.settings, b"bot = touch started\n")
        self.play().quit()
        self.assertFalse((self.home / "started").exists())
