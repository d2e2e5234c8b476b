"""What other programs rely on: flags, exit codes and JSON."""

import datetime
import json
import re

from program import ROOT, SAMPLES, ProgramTest, json_lines


class Simulate(ProgramTest):
    def test_the_result_line(self):
        self.assertEqual(self.snake("simulate", "--seed=1").stdout,
                         '{"seed":1,"frames":48,"eaten":0,"missed":0,"length":3,"score":0,'
                         '"state":"hit-wall"}\n')

    def test_a_trace_has_the_start_and_every_frame(self):
        trace = self.simulate("--seed", 1, "--frames", 5, "--trace", "-")
        self.assertEqual([line["frame"] for line in trace], list(range(6)))
        self.assertEqual(len(trace[0].pop("flies")[0]), 3)
        self.assertEqual(trace[0], {"frame": 0, "head": [12, 15], "heading": "up", "length": 3,
                                    "eaten": 0, "missed": 0, "score": 0, "state": "playing"})

    def test_keys_are_pressed_just_before_their_frames_in_any_order(self):
        trace = self.simulate("--speed", 24, "--keys", "4:left,2:right,2:down", "--frames", 4,
                              "--seed", 1, "--trace", "-")
        self.assertEqual([line["head"] for line in trace],
                         [[12, 15], [12, 14], [13, 14], [13, 15], [12, 15]])

    def test_seeds_count_up_and_are_otherwise_fresh(self):
        seeds = [line["seed"] for line in self.simulate("--seed", 4294967294, "--games", 3)]
        self.assertEqual(seeds, [4294967294, 4294967295, 0])
        self.assertGreater(len({self.simulate()[0]["seed"] for _ in range(3)}), 1)

    def test_it_touches_none_of_the_players_files(self):
        self.put(self.settings, b"speed = 24\n")
        self.assertEqual(self.simulate()[0]["frames"], 48)
        self.assertEqual([path.name for path in self.home.iterdir()], [".config"])

    def test_the_daily_game_follows_the_utc_date_alone(self):
        def today():
            return int(datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d"))
        for zone in ("EAST-14", "WEST+12"):
            self.env["TZ"] = zone
            before = today()
            result = self.simulate("--daily", "--speed", 3)[0]
            self.assertIn(result["seed"], (before, today()))
            self.assertEqual(result["frames"], 48)


class Mistakes(ProgramTest):
    def test_a_wrong_flag_or_value_exits_2_and_says_what_is_accepted(self):
        self.assert_refusals(2, {
            "--speed 25": "--speed accepts a whole number from 1 to 24",
            "--speed": "--speed accepts",
            "--speed 8x": "not '8x'",
            "--width=0": "--width accepts a whole number from 6 to 200",
            "--theme pink": "garden, classic, dusk or high-contrast",
            "--size small --initial-length 11": "--initial-length accepts 1 to 10",
            "--seed 4294967296": "--seed accepts a whole number from 0 to 4294967295",
            "--seed -1": "--seed accepts",
            "--maze nowhere": "--maze accepts none, corners",
            "--maze thicket --initial-length 9": "the start is blocked",
            "--spee 3": "unknown flag --spee",
            "--autopilot=yes": "--autopilot accepts no value",
            "--frames 5": "--frames is not for play",
            "simulate --keys 5:left,0:up": "not '0:up'",
            "simulate --games 2 --record x": "--record holds one game",
            "simulat": "unknown command 'simulat'",
            "verify": "needs the name of a replay file",
        })

    def test_other_failures_exit_1(self):
        self.assert_refusals(1, {
            "": "no display",
            "simulate --trace nowhere/trace": "nowhere/trace",
            "verify nothing": "nothing: No such file",
            "verify /dev/zero": "larger than the limit",
            "replay /dev/null": "it is empty",
        })
        for flag, cause in ("--trace=/dev/full", "No space left"), ("--record=no/game", "no/game"):
            self.assertIn(cause, self.snake("simulate", flag, status=1).stderr)

    def test_the_readme_lists_every_flag_in_the_help(self):
        manual = (ROOT / "README.md").read_text() + (ROOT / "docs/command-line.md").read_text()
        flags = re.findall(r"^  --([a-z-]+)", self.snake("--help").stdout, re.MULTILINE)
        self.assertIn("length-increment", flags)
        for flag in flags:
            self.assertRegex(manual, f"`(--)?{flag}[` ]")


class Records(ProgramTest):
    def test_the_sample_replays_give_their_results(self):
        for name, result in {
            "small": (6207, 92, "hit-self"), "own-maze": (189, 2401, "hit-wall"),
            "crowded": (150, 36, "filled"), "saved-game": (300, 9, "playing"),
        }.items():
            line = json.loads(self.snake("verify", SAMPLES / f"{name}.replay").stdout)
            self.assertEqual((line["frames"], line["score"], line["state"]), result)

    def test_a_replay_carries_its_maze(self):
        maze = self.put(self.home / "maze.txt", (SAMPLES / "maze.txt").read_bytes())
        trace = self.simulate("--maze", maze, "--autopilot", "--frames", 200, "--record", "game",
                              "--trace", "-")
        maze.unlink()
        self.assertEqual(json_lines(self.snake("verify", "game", "--trace=-").stdout), trace)

    def test_scores_are_printed_for_people_and_programs(self):
        self.assertEqual(json.loads(self.snake("scores", "--json").stdout), [])
        self.env["XDG_DATA_HOME"] = str(self.home / 'a "b" \\ é')
        folder = self.home / 'a "b" \\ é' / "snake"
        self.put(folder / "scores.txt", (SAMPLES / "scores.txt").read_bytes())
        self.assertIn("24×18, maze thicket, speed 12, steering", self.snake("scores").stdout)
        self.assertEqual(json.loads(self.snake("scores", "--json").stdout)[1], {
            "rank": 2, "score": 4, "date": "2026-12-23",
            "replay": str(folder / "replays/2026-12-23-5e6f7081.replay"),
            "rules": {"width": 24, "height": 18, "walls": "solid", "maze": "none", "speed": 8,
                      "initial-length": 3, "length-increment": 2, "max-flies": 3,
                      "scoring": "flies", "steering": "absolute", "mode": "classic", "goal": 0}})
