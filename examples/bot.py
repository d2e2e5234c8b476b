#!/usr/bin/env python3
"""A starter bot: it heads for the nearest fly, by a move that is safe for now.

    snake simulate --bot 'python3 examples/bot.py' --games 100
"""

import json
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def cost(game, way):
    """How bad a move is: first whether it crashes, then how far it is from a fly."""
    x, y = (place + step for place, step in zip(game["head"], STEPS[way]))
    if game["walls"] == "wrap":
        x, y = x % game["width"], y % game["height"]
    is_on_board = 0 <= x < game["width"] and 0 <= y < game["height"]
    is_taken = [x, y] in game["blocked"] + game["body"] + game.get("other", [])
    distance = min((abs(x - fly[0]) + abs(y - fly[1]) for fly in game["flies"]), default=0)
    return is_taken or not is_on_board, distance


for line in sys.stdin:
    game = json.loads(line)
    print(min(STEPS, key=lambda way: cost(game, way)), flush=True)
