"""Measures moves a second through a bot, and prints rows of a Markdown table."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

BUILD = Path(sys.argv[1])
EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
BOTS = {
    "a trivial bot": """python3 -c 'for line in open(0): print("up", flush=True)'""",
    "`examples/bot.c`": BUILD / "tests/starter_bot",
    "`examples/bot.py`": f"python3 {EXAMPLES / 'bot.py'}",
}


def moves_a_second(bot):
    """At speed 24 each frame is a move."""
    start = time.monotonic()
    results = subprocess.run(
        [BUILD / "snake", "simulate", "--bot", bot, "--speed=24", "--walls=wrap", "--seed=1",
         "--games=100", "--frames=500"], capture_output=True, check=True).stdout.splitlines()
    return sum(json.loads(line)["frames"] for line in results) / (time.monotonic() - start)


for name, command in BOTS.items():
    rate = statistics.median(moves_a_second(command) for _ in range(5))
    print(f"| moves a second through {name} | {round(rate, -2):,.0f} |")
