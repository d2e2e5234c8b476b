"""The modes and the goal, as the command line shows them."""

import hashlib

from program import SAMPLES, ProgramTest

PLAIN_FIELDS = {"frame", "head", "heading", "length", "flies", "eaten", "missed", "score", "state"}
ADDED_FIELDS = {"classic": set(), "rush": {"golden"}, "frenzy": {"golden", "speed"},
                "stones": {"stones"}, "portals": {"pairs"}, "restless": set(), "peaceful": set()}


def fly_cells(line):
    return [fly[:2] for fly in line["flies"]]


def meals(trace):
    """Each line on which a fly was eaten, after the line before it."""
    found = [(old, new) for old, new in zip(trace, trace[1:]) if new["eaten"] > old["eaten"]]
    assert len(found) > 10
    return found


class Modes(ProgramTest):
    def trace(self, mode, *flags):
        return self.simulate("--autopilot", "--seed", 1, "--mode", mode, "--frames", 1500,
                             "--trace", "-", *flags)

    def test_each_mode_adds_only_its_own_fields_and_ends_on_a_goal(self):
        for mode, added in ADDED_FIELDS.items():
            trace = self.trace(mode, "--goal", 4)
            self.assertEqual({frozenset(line) for line in trace}, {frozenset(PLAIN_FIELDS | added)})
            self.assertEqual((trace[-1]["state"], trace[-1]["eaten"]), ("goal-reached", 4))

    def test_rush_scores_golden_flies_and_runs_out_before_a_far_goal(self):
        trace = self.trace("rush", "--goal", 9999)
        self.assertEqual((trace[-1]["frame"], trace[-1]["state"]), (1440, "time-up"))
        points = {(new["head"] in old["golden"], new["score"] - old["score"])
                  for old, new in meals(trace)}
        self.assertEqual(points, {(False, 1), (True, 5)})

    def test_frenzy_gives_the_speed_in_force(self):
        for _, line in meals(self.trace("frenzy", "--speed", 15)):
            self.assertEqual(line["speed"], min(24, 15 + line["eaten"] // 3))

    def test_stones_stay_and_come_with_each_second_fly(self):
        for old, new in meals(self.trace("stones")):
            self.assertEqual(len(new["stones"]), new["eaten"] // 2)
            self.assertEqual(new["stones"][:len(old["stones"])], old["stones"])

    def test_portals_list_both_flies_and_the_head_comes_out_at_one(self):
        for old, new in meals(self.trace("portals")):
            ends = [end for pair in old["pairs"] for end in (pair[:2], pair[2:])]
            self.assertEqual(fly_cells(old), ends)
            x, y = ends[ends.index(new["head"]) ^ 1]
            self.assertEqual(abs(x - old["head"][0]) + abs(y - old["head"][1]), 1)

    def test_only_a_game_with_a_mode_or_goal_is_written_as_version_2(self):
        for flags, version in [("--mode=classic --goal=0", 1), ("--mode=rush", 2), ("--goal=1", 2)]:
            self.simulate(*flags.split(), "--record", "game")
            self.assertIn(f"snake replay {version}\n", (self.home / "game").read_text())

    def test_values_out_of_range_are_refused(self):
        self.assertIn("restless or peaceful", self.snake("simulate", "--mode=zen", status=2).stderr)
        self.assertIn("0 to 9999", self.snake("simulate", "--goal=10000", status=2).stderr)

    def test_each_released_mode_plays_as_it_did(self):
        for line in (SAMPLES / "modes/traces.txt").read_text().splitlines():
            digest, name = line.split()
            trace = self.snake("verify", SAMPLES / "modes" / name, "--trace", "-").stdout
            self.assertEqual(hashlib.sha256(trace.encode()).hexdigest()[:16], digest, name)
