"""snake contest: the table, duels, kept replays, and entrants that misbehave."""

import json
import os
import pty
import signal
import statistics
import subprocess
from pathlib import Path

from program import SNAKE, ProgramTest, json_lines, wait_for
from test_bots import C_BOT, FAMILY, PYTHON_BOT, always

GOOD = f"good={C_BOT}"
UP = always("up")


class ContestTest(ProgramTest):
    def contest(self, *arguments):
        """The table's rows by name, in their order. It keeps stderr in self.errors."""
        result = self.snake("contest", "--json", *arguments)
        self.errors = result.stderr
        return {row["name"]: row for row in json.loads(result.stdout)}

    def kept(self):
        return sorted(path.name for path in (self.home / "kept").iterdir())


class Table(ContestTest):
    def test_it_ranks_the_games_of_simulate_from_seed_1(self):
        for flags in ["--frames=900"], ["--mode=rush", "--size=small"], ["--rival=easy"]:
            scores = [result["score"] for result in
                      self.simulate("--bot", C_BOT, "--seed=1", "--games=20", *flags)]
            table = self.contest(f"up={UP}", GOOD, *flags)
            self.assertEqual(list(table), ["good", "up"])
            self.assertAlmostEqual(table["good"].pop("mean"), statistics.mean(scores))
            self.assertEqual(table["good"], {
                "rank": 1, "name": "good", "games": 20, "median": statistics.median(scores),
                "best": max(scores), "forfeits": 0})
            self.assertEqual(self.errors, "")

    def test_equals_share_a_rank_in_the_order_given(self):
        table = self.contest(f"last={UP}", f"b={C_BOT}", f"a={C_BOT}", "--games=3", "--seed=7")
        self.assertEqual([(name, row["rank"]) for name, row in table.items()],
                         [("b", 1), ("a", 1), ("last", 3)])

    def test_columns_line_up_under_any_names(self):
        names = ["蛇使い", "Zoe\u0308", 'a "b"']
        entrants = [f"{name}=X=1; {UP}" for name in names]
        self.assertEqual(self.snake("contest", "--games=1", *entrants).stdout.splitlines(), [
            "rank  name    games     mean   median   best  forfeits",
            "   1  蛇使い      1     0.00      0.0      0         0",
            "   1  Zoe\u0308         1     0.00      0.0      0         0",
            '   1  a "b"       1     0.00      0.0      0         0'])
        self.assertEqual(list(self.contest("--games=1", *entrants)), names)

    def test_the_players_files_are_neither_read_nor_written(self):
        table = self.contest(GOOD, "--games=2")
        self.assertEqual(list(self.home.iterdir()), [])
        self.put(self.settings, b"width = 8\nheight = 8\n")
        self.assertEqual(self.contest(GOOD, "--games=2"), table)

    def test_a_terminal_gets_a_progress_line_that_is_wiped(self):
        terminal, device = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, device)
        subprocess.run([SNAKE, "contest", "--duel", "--games=2", GOOD, f"a={UP}", f"b={UP}"],
                       env=self.env, stdout=subprocess.DEVNULL, stderr=device, check=True)
        os.write(device, b"end")
        shown = b""
        while not shown.endswith(b"end"):
            shown += os.read(terminal, 4096)
        self.assertTrue(shown.endswith(b"\rPlaying game 12 of 12\r\033[Kend"), shown)

    def test_a_wrong_use_exits_2(self):
        self.assert_refusals(2, {f"contest {arguments}": cause for arguments, cause in {
            "": "at least one entrant", "bot.py": "NAME=COMMAND", "=true": "NAME=COMMAND",
            "a=": "NAME=COMMAND", "a=true b=true A=false": "two entrants have the name 'A'",
            "a\033b=true": "'a?b' is not printable", "a\udcff=true": "'a?' is not printable",
            "x" * 101 + "=true": "too long", "--duel a=true": "at least two entrants",
            "--duel --rival=easy a=true b=true": "--duel", "--duel --daily a=true b=true": "--duel",
            "--duel --mode=rush a=true b=true": "only classic", "--keep= a=true": "--keep",
            "--bot=true a=true": "not for contest", "--players=2 a=true": "not for contest",
            "--record=x a=true": "not for contest"}.items()})
        self.assert_refusals(2, {"simulate --duel": "not for simulate"})


class Duels(ContestTest):
    def test_each_pair_plays_each_seed_from_both_sides(self):
        bots = {"up": UP, "c": C_BOT, "python": PYTHON_BOT}
        flags = ["--seed=4", "--games=3", "--frames=900", "--goal=8"]
        expected = {name: {"wins": 0, "draws": 0, "losses": 0, "best": 0} for name in bots}
        for first in bots:
            for second in bots.keys() - {first}:
                for result in self.simulate("--bot", bots[first], "--bot2", bots[second], *flags):
                    for side, name, snake in (1, first, result), (2, second, result["second"]):
                        row = expected[name]
                        row[{0: "draws", side: "wins"}.get(result["winner"], "losses")] += 1
                        row["best"] = max(row["best"], snake["score"])
        table = self.contest("--duel", *flags, *(f"{name}={bot}" for name, bot in bots.items()))
        for name, row in table.items():
            self.assertEqual(row, {**row, **expected[name], "games": 12})
        points = [row["wins"] + row["draws"] / 2 for row in table.values()]
        self.assertEqual(points, sorted(points, reverse=True))
        self.assertEqual(table["up"]["rank"], 3)

    def test_a_forfeit_is_lost_even_to_another_and_a_stopped_round_is_drawn(self):
        table = self.contest("--duel", "--games=1", "--frames=9", "x=exit 1", "y=exit 2", GOOD,
                             f"up={UP}")
        fields = "rank", "wins", "draws", "losses", "forfeits"
        self.assertEqual({name: [row[field] for field in fields] for name, row in table.items()},
                         {"good": [1, 4, 2, 0, 0], "up": [1, 4, 2, 0, 0],
                          "x": [3, 0, 0, 6, 6], "y": [3, 0, 0, 6, 6]})

    def test_each_pair_gets_new_processes_and_no_other_bot_is_running(self):
        self.contest("--duel", "--games=2", *(
            f"{name}=printf + >>log; {UP}; printf - >>log" for name in "abc"))
        self.assertEqual((self.home / "log").read_text(), "++--" * 3)


class Keeping(ContestTest):
    def test_each_game_is_kept_and_verifies(self):
        table = self.contest("--keep=kept", "--seed=5", "--games=2", GOOD, "../é/+=exit 1")
        self.assertEqual(self.kept(), ["5-..%2Fé%2F%2B.replay", "5-good.replay",
                                       "6-..%2Fé%2F%2B.replay", "6-good.replay"])
        results = [json.loads(self.snake("verify", f"kept/{name}").stdout) for name in self.kept()]
        self.assertEqual(max(result["score"] for result in results), table["good"]["best"])

    def test_a_duel_keeps_both_sides(self):
        self.contest("--keep=kept", "--duel", "--games=1", GOOD, f"up={UP}")
        self.assertEqual(self.kept(), ["1-good+up.replay", "1-up+good.replay"])
        self.assertEqual(json_lines(self.snake("verify", "kept/1-up+good.replay").stdout),
                         self.simulate("--bot", UP, "--bot2", C_BOT, "--seed=1"))

    def test_a_gardens_games_have_one_seed_and_are_numbered(self):
        self.contest("--keep=kept", "--garden=2", "--games=2", GOOD)
        self.assertEqual((self.kept(), self.errors), (["1-good.replay", "2-good.replay"], ""))

    def test_a_folder_that_cannot_be_made_fails_before_any_game(self):
        self.put(self.home / "file", b"")
        self.assert_refusals(1, {f"contest --keep={folder} a=>started": "--keep: cannot write in"
                                 for folder in ("file", "file/kept")})
        self.assertFalse((self.home / "started").exists())

    def test_a_later_failure_still_gives_the_table(self):
        (self.home / "kept/1-good.replay").mkdir(parents=True)
        result = self.snake("contest", "--keep=kept", "--games=2", "--json", GOOD, status=1)
        self.assertIn("--keep: cannot write kept/1-good.replay", result.stderr)
        self.assertEqual(json.loads(result.stdout)[0]["games"], 2)
        self.assertTrue((self.home / "kept/2-good.replay").is_file())


class Misbehaviour(ContestTest):
    def test_a_bad_bot_forfeits_and_spoils_no_other(self):
        causes = {"exit 3": "exited with status 3", "kill -SEGV $$": "signal 11",
                  "trap '' TERM; sleep 100": "to answer", "yes up": "to read its line",
                  "cat /dev/zero": "answered '???", "yes >&2": "to answer", "kill 0": "signal 15"}
        flags = ["--games=1", "--bot-timeout=1.5", "--walls=wrap", "--speed=24", "--frames=2000"]
        alone = self.contest(GOOD, *flags)["good"]
        table = self.contest(*(f"{i}={bot}" for i, bot in enumerate(causes)), GOOD, *flags)
        self.assertEqual(table.pop("good"), alone)
        for (name, row), cause in zip(table.items(), causes.values()):
            self.assertEqual((row["forfeits"], row["best"], row["rank"]), (1, 0, 2))
            told, = (line for line in self.errors.splitlines() if f": {name}: forfeit" in line)
            self.assertIn(cause, told)
        self.assertLess(len(self.errors), 4000)

    def test_a_forfeit_scores_0_and_the_next_game_has_a_new_process(self):
        flags = ["--games=3", "--frames=600"]
        scores = [game["score"] for game in self.simulate("--bot", C_BOT, "--seed=1", *flags)]
        once = (f"echo start >>log; if mkdir once 2>/dev/null; then sed -u 100q | {C_BOT};"
                f"printf 'last \\033words' >&2; else {C_BOT}; fi")
        row = self.contest(f"once={once}", *flags)["once"]
        self.assertEqual((row["forfeits"], round(row["mean"] * 3)), (1, sum(scores[1:])))
        self.assertEqual((self.home / "log").read_text(), "start\n" * 2)
        self.assertEqual(self.errors.splitlines(), [
            "[once] last ?words",
            "snake: once: forfeit at frame 302 with seed 1: the bot exited with status 0"])

    def test_a_talkative_bot_plays_on(self):
        talker = f"talker=head -c 1000000 /dev/zero | tr '\\0' x | fold >&2; {C_BOT}"
        table = self.contest(talker, GOOD, "--games=2")
        self.assertEqual(table["talker"], {**table["good"], "name": "talker"})
        self.assertEqual(len(self.errors.splitlines()), 101)

    def test_a_spare_line_is_told_once_and_is_no_forfeit(self):
        table = self.contest("--duel", "--games=1", f"late=echo up; {UP}", GOOD, f"up={UP}")
        self.assertEqual(table["late"]["forfeits"], 0)
        self.assertEqual(self.errors.count("spare line"), 1)
        self.assertIn("snake: late: ", self.errors)

    def test_no_bot_outlives_a_contest_that_is_interrupted_or_killed(self):
        pids = self.home / "pids"
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            pids.write_text("")
            with subprocess.Popen(
                    [SNAKE, "contest", "--duel", "--bot-timeout=100", f"a={FAMILY}", f"b={FAMILY}"],
                    env=self.env, cwd=self.home, stdout=subprocess.PIPE,
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as snake:
                wait_for(lambda: len(pids.read_text().split()) == 6, "both families")
                snake.send_signal(number)
                self.assertEqual((snake.stdout.read(), snake.wait()), (b"", -number))
            family = [Path("/proc", pid) for pid in pids.read_text().split()]
            wait_for(lambda: not any(process.exists() for process in family), "the families' end")
