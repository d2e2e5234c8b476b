"""Measures moves a second through a bot, and a contest. It prints rows of a Markdown table."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

BUILD = Path(sys.argv[1])
EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
TRIVIAL_BOT = """python3 -c 'for line in open(0): print("up", flush=True)'"""
BOTS = {
    "a trivial bot": TRIVIAL_BOT,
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


def contest_seconds():
    entrants = [f"bot{number}={TRIVIAL_BOT}" for number in range(10)]
    start = time.monotonic()
    table = subprocess.run([BUILD / "snake", "contest", "--games=100", "--json", *entrants],
                           capture_output=True, check=True).stdout
    assert not any(row["forfeits"] for row in json.loads(table))
    return time.monotonic() - start


for name, command in BOTS.items():
    rate = statistics.median(moves_a_second(command) for _ in range(5))
    print(f"| moves a second through {name} | {round(rate, -2):,.0f} |")
seconds = statistics.median(contest_seconds() for _ in range(5))
print(f"| a contest of ten trivial bots over 100 games | {seconds:.1f} s |")
