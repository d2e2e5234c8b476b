"""Two snakes, from the command line."""

from program import SAMPLES, ProgramTest, json_lines

RECORDED = SAMPLES / "round.replay"


class Rounds(ProgramTest):
    def test_the_trace_describes_both_snakes(self):
        first, *_, last = self.simulate("--players=2", "--seed=1", "--speed=24", "--trace=-",
                                        "--keys=1:right", "--keys2=1:left")
        self.assertEqual(first["head"], [8, 15])
        self.assertEqual(first["second"], {"head": [15, 15], "heading": "up", "length": 3,
                                           "eaten": 0, "score": 0, "state": "playing"})
        self.assertEqual((last["frame"], last["head"], last["second"]["head"]),
                         (4, [11, 15], [12, 15]))
        self.assertEqual((last["state"], last["second"]["state"]), ("hit-other", "hit-other"))

    def test_the_result_names_the_winner(self):
        for flag, winner, states in [("--keys2=1:right", 1, ("survived", "hit-wall")),
                                     ("--keys=1:left", 2, ("hit-wall", "survived")),
                                     ("--speed=9", 0, ("hit-wall", "hit-wall")),
                                     ("--frames=5", 0, ("playing", "playing"))]:
            [result] = self.simulate("--players", 2, "--seed", 1, flag)
            self.assertEqual(result["winner"], winner)
            self.assertEqual((result["state"], result["second"]["state"]), states)

    def test_one_player_has_neither_field(self):
        [result] = self.simulate("--players=1", "--seed=1")
        self.assertFalse({"second", "winner"} & result.keys())

    def test_the_goal_is_15_unless_given(self):
        every_old_rule = ("--width=24 --height=18 --walls=solid --maze=none --speed=8 "
                          "--initial-length=3 --length-increment=2 --max-flies=3 --scoring=flies "
                          "--steering=absolute").split()
        for flags, goal in [([], 15), (every_old_rule, 15), (["--goal=4"], 4)]:
            results = self.simulate("--rival=hard", "--autopilot", "--seed=1", "--games=5", *flags)
            self.assertEqual(max(max(r["eaten"], r["second"]["eaten"]) for r in results), goal)

    def test_a_recorded_round_verifies(self):
        for level in "easy", "normal", "hard":
            played = self.simulate("--rival", level, "--autopilot", "--maze=pillars", "--seed=3",
                                   "--record=round")
            self.assertEqual(json_lines(self.snake("verify", "round").stdout), played)

    def test_a_round_that_was_recorded_earlier_still_plays(self):
        [result] = json_lines(self.snake("verify", RECORDED).stdout)
        self.assertEqual(max(result["eaten"], result["second"]["eaten"]), 15)

    def test_what_a_round_cannot_have_exits_2(self):
        self.put(self.home / "shaft", b"###.###\n" * 8)
        for flags, cause in [("--players=2 --mode=rush", "--mode accepts only classic"),
                             ("--mode=stones --rival=easy", "--mode accepts only classic"),
                             ("--players=3", "1 or 2"),
                             ("--rival=person", "easy, normal or hard"),
                             ("--keys2=1:left", "--players 2"),
                             ("--players=2 --keys2=1:sideways", "--keys2 accepts"),
                             ("--players=2 --garden=1", "one snake"),
                             ("--players=2 --maze=shaft", "no room for two snakes")]:
            self.assertIn(cause, self.snake("simulate", *flags.split(), status=2).stderr)
        self.assertIn("only classic", self.snake("--players=2", "--mode=rush", status=2).stderr)
