"""The gardens of the journey and of each day, as the command line shows them."""

import datetime
import json
import re

from program import ROOT, SAMPLES, ProgramTest

JOURNEY = SAMPLES / "journey"
DAY_SEED_BASE = 100000000


class Gardens(ProgramTest):
    def test_the_result_line_adds_the_rules(self):
        self.assertEqual(self.simulate("--garden", 1, "--frames", 0), [{
            "seed": 7001, "frames": 0, "eaten": 0, "missed": 0, "length": 2, "score": 0,
            "state": "playing",
            "rules": {"width": 12, "height": 9, "walls": "solid", "maze": "none", "speed": 3,
                      "initial-length": 2, "length-increment": 1, "max-flies": 1,
                      "scoring": "flies", "steering": "absolute", "mode": "peaceful", "goal": 3}}])

    def test_the_keys_of_each_proof_finish_its_garden(self):
        for number in range(1, 25):
            proof = (JOURNEY / f"{number:02}.replay").read_text()
            keys = ",".join(re.findall(r"\d+:\w+", proof))
            [result] = self.simulate("--garden", number, "--keys", keys, "--record", "game")
            self.assertEqual(result["state"], "goal-reached")
            self.assertEqual((self.home / "game").read_text(), proof)

    def test_the_manual_lists_each_garden_as_it_is(self):
        manual = (ROOT / "docs/journey.md").read_text()
        for number, line in enumerate((JOURNEY / "marks.txt").read_text().splitlines(), 1):
            seconds, missed, name = line.split(maxsplit=2)
            rules = self.simulate("--garden", number, "--frames", 0)[0]["rules"]
            self.assertIn(f"| {number} | {name} | {rules['mode']} | {rules['speed']} | "
                          f"{rules['goal']} | {seconds} | {missed} |", manual)

    def test_only_the_steering_is_the_players_and_the_rest_gets_a_remark(self):
        for game in ("--garden=9", "--day=2027-01-31"):
            [plain] = self.simulate(game)
            steered = self.snake("simulate", game, "--steering=relative")
            self.assertEqual(steered.stderr, "")
            self.assertEqual(json.loads(steered.stdout)["rules"],
                             {**plain["rules"], "steering": "relative"})
            for flag in ("--speed=24", "--seed=1", "--mode=peaceful", "--goal=1"):
                overruled = self.snake("simulate", game, flag)
                self.assertEqual(json.loads(overruled.stdout), plain)
                self.assertIn("ignores those given", overruled.stderr)

    def test_several_games_keep_the_gardens_seed(self):
        self.assertEqual([line["seed"] for line in self.simulate("--garden=2", "--games=2")],
                         [7002, 7002])


class Days(ProgramTest):
    def test_a_spread_of_days_stay_as_released_in_any_time_zone(self):
        for zone in ("EAST-14", "WEST+12"):
            self.env["TZ"] = zone
            for line in (JOURNEY / "days.txt").read_text().splitlines():
                date, released = line.split()
                [result], released = self.simulate("--day", date), json.loads(released)
                result["rules"] = {name: result["rules"][name] for name in released["rules"]}
                self.assertEqual({name: result[name] for name in released}, released)

    def test_today_is_the_local_date(self):
        def today(hours):
            zone = datetime.timezone(datetime.timedelta(hours=hours))
            return int(datetime.datetime.now(zone).strftime("%Y%m%d"))
        for zone, hours in (("EAST-14", 14), ("WEST+12", -12)):
            self.env["TZ"] = zone
            before = today(hours)
            [result] = self.simulate("--day", "Today")
            self.assertIn(result["seed"] - DAY_SEED_BASE, (before, today(hours)))

    def test_the_daily_game_has_no_rules_object(self):
        self.assertNotIn("rules", self.simulate("--daily")[0])


class Mistakes(ProgramTest):
    def test_a_wrong_garden_or_day_exits_2_and_says_what_is_accepted(self):
        self.assert_refusals(2, {
            "simulate --garden 0": "--garden accepts a whole number from 1 to 24, not '0'",
            "simulate --garden 25": "from 1 to 24, not '25'",
            "simulate --garden": "--garden needs a value",
            "simulate --day 2027-02-29": "--day accepts today or a real date as YYYY-MM-DD",
            "simulate --day tomorrow": "not 'tomorrow'",
            "simulate --garden 1 --day today": "give only one",
            "simulate --day today --daily": "give only one",
            "scores --garden 1": "--garden is not for scores",
        })
