"""Counts the moves that fill the default board, and prints rows of a Markdown table."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

SNAKE = sys.argv[1]
PERFECT_BOT = Path(__file__).resolve().parents[1] / "examples/perfect_bot.py"
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

# These are the defaults of `snake simulate`.
WIDTH, HEIGHT, START, FRAMES_PER_MOVE, MOST_FRAMES = 24, 18, (12, 15), 3, 100_000


def way_on_fixed_cycle(x, y):
    """The cycle runs right along the top row, and comes back down and up the columns."""
    if y == 0:
        return "right" if x < WIDTH - 1 else "down"
    if x % 2 == 1:
        return "down" if y < HEIGHT - 1 else "left"
    return "up" if y > 1 or x == 0 else "left"


def keys_for_fixed_cycle():
    """The cycle ignores the flies, so one list of keys follows it in every game."""
    keys, (x, y), heading = [], START, "up"
    for frame in range(FRAMES_PER_MOVE, MOST_FRAMES, FRAMES_PER_MOVE):
        if (way := way_on_fixed_cycle(x, y)) != heading:
            keys.append(f"{frame}:{way}")
        x, y, heading = x + STEPS[way][0], y + STEPS[way][1], way
    return ",".join(keys)


def play(*flags):
    """Returns the mean number of moves, and the figures as text."""
    lines = subprocess.check_output([SNAKE, "simulate", "--seed=1", "--games=100", *flags])
    results = [json.loads(line) for line in lines.splitlines()]
    filled = sum(result["state"] == "filled" for result in results)
    moves = [result["frames"] // FRAMES_PER_MOVE for result in results]
    mean = statistics.mean(moves)
    return mean, f"mean {mean:,.0f} ({min(moves):,}–{max(moves):,}); {filled} of 100 games filled"


fixed_mean, figures = play("--keys", keys_for_fixed_cycle())
print(f"| moves to fill 24×18 on one fixed cycle | {figures} |")
mean, figures = play("--bot", f"python3 {PERFECT_BOT}")
print(f"| moves to fill 24×18 by `examples/perfect_bot.py` | {figures}; {mean / fixed_mean:.2f}× |")
