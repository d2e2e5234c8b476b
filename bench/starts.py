"""Measures the real program from outside, beside other games, and after long play.

scripts/bench runs it; docs/performance.md describes each figure.
"""

import itertools
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import mean, median

from desktop import Desktop, end
from program import wait_for

SNAKE = str(Path(sys.argv[1]).resolve())
PATH = os.environ["PATH"] + ":/usr/games"
# Each peer's arguments, and the keys that begin its play.
PEERS = {"vonsh": ([], ["space"]), "snake4": ([], ["1", "Up"]), "ksnakeduel": (["--snake"], ["Up"])}
# Without title bars, every pixel that is not black is the game's.
BARE_WINDOWS = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><decor>no</decor></application></applications></openbox_config>"""
# KDE's games need a session bus. This one starts no services.
BUS = """<busconfig><type>session</type><listen>{}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
WIDTH, HEIGHT = 1280, 960
ROUNDS = 7
# An empty window's frame, as snake4 shows long before it draws, already has four.
COLOURS_OF_A_PICTURE = 8


def prepare(desktop: Desktop) -> None:
    settings = desktop.folder / ".config/openbox/rc.xml"
    settings.parent.mkdir(parents=True)
    settings.write_text(BARE_WINDOWS)
    desktop.run("openbox", "--reconfigure")
    bus = f"unix:path={desktop.folder}/bus"
    desktop.env.update(PATH=PATH, SDL_AUDIODRIVER="dummy", DBUS_SESSION_BUS_ADDRESS=bus,
                       LANG="C.UTF-8")
    if shutil.which("dbus-daemon"):
        (desktop.folder / "bus.xml").write_text(BUS.format(bus))
        desktop.start("dbus-daemon", f"--config-file={desktop.folder}/bus.xml")
    desktop.run("xdotool", "mousemove", WIDTH // 2, HEIGHT // 2 - 100, "sleep", 0.5)


def colours(desktop: Desktop) -> int:
    rows = b"".join(desktop.pixels((0, y, WIDTH, 1)) for y in range(0, HEIGHT, 24))
    return len({pixel & 0xFFFFFF for pixel in set(memoryview(rows).cast("I")[::3])})


def launch(desktop: Desktop, command: list):
    """Returns the process, and the milliseconds until its first picture."""
    wait_for(lambda: colours(desktop) == 1, "an empty screen")
    start = time.monotonic()
    process = desktop.start(*command)
    while colours(desktop) < COLOURS_OF_A_PICTURE:
        if process.poll() is not None:
            raise RuntimeError(f"{command[0]} showed no picture")
        time.sleep(0.001)
    return process, 1000 * (time.monotonic() - start)


def first_picture(desktop: Desktop, command: list) -> float:
    times = []
    for _ in range(6):
        process, milliseconds = launch(desktop, command)
        times.append(milliseconds)
        end(process)
    return median(times[1:])


def load(process, meanwhile=lambda: None) -> tuple[float, float]:
    """Its percentage of a core, and its wake-ups a second."""
    def totals():
        tasks = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        rows = [list(map(int, task.read_text().split())) for task in tasks]
        return sum(row[0] for row in rows) / 1e7, sum(row[2] for row in rows), time.monotonic()
    before = totals()
    while time.monotonic() < before[2] + 3:
        meanwhile()
        time.sleep(0.3)
    cpu, wake_ups, seconds = (b - a for a, b in zip(before, totals()))
    return cpu / seconds, wake_ups / seconds


def measure_game(desktop: Desktop, first: list, play: list, keys: list) -> tuple[float, ...]:
    """A game with no keys steers itself, and any other is steered in circles."""
    start = first_picture(desktop, first)
    process, _ = launch(desktop, first)
    time.sleep(1.5)
    _, wake_ups = load(process)
    end(process)
    process, _ = launch(desktop, play)
    time.sleep(1)
    for key in keys:
        desktop.press(key)
        time.sleep(0.2)
    circle = itertools.cycle(["Up", "Left", "Down", "Right"])
    cpu, _ = load(process, lambda: keys and desktop.press(next(circle)))
    memory = int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
    end(process)
    return start, memory / 1024, cpu, wake_ups


def print_games(desktop: Desktop) -> None:
    """The games take turns, because the machine's speed drifts by more than they differ."""
    games = {"Snake": ([SNAKE], [SNAKE, "--autopilot", "--seed", "1"], [])}
    for name, (arguments, keys) in PEERS.items():
        if shutil.which(name, path=PATH):
            games[name] = [name, *arguments], [name, *arguments], keys
    rounds = [{name: measure_game(desktop, *game) for name, game in games.items()}
              for _ in range(ROUNDS)]
    for name in games:
        starts, memories, cpus, wake_ups = zip(*(figures[name] for figures in rounds))
        print(f"| {name} | {median(starts):.0f} ms | {median(memories):.1f} MiB | "
              f"{median(cpus):.2f}% ({min(cpus):.2f}–{max(cpus):.2f}) | {median(wake_ups):.0f} |")


def print_long_game(desktop: Desktop) -> None:
    usual = first_picture(desktop, [SNAKE])
    replay = desktop.folder / "long.replay"
    desktop.run(SNAKE, "simulate", "--mode=peaceful", "--walls=wrap", "--seed=1",
                "--frames=50000000", "--record", replay, check=True)
    shutil.copy(replay, desktop.folder / ".local/share/snake/saved-game.replay")
    for kind, command in ("saved game", [SNAKE]), ("replay", [SNAKE, "replay", replay]):
        start = first_picture(desktop, command)
        print(f"| the first picture with a {kind} of 50,000,000 frames | {start:.0f} ms, "
              f"{start / usual:.1f}× the usual |")


def cost_of_play(desktop: Desktop) -> float:
    """A snake that runs down a narrow board eats without steering, and is saved as a person's."""
    process, _ = launch(desktop, [SNAKE, "--seed=1", "--width=6", "--height=60", "--walls=wrap",
                                  "--speed=24", "--max-flies=10", "--length-increment=1"])
    desktop.focused_window(process)
    desktop.press("space")
    cpu = mean(load(process)[0] for _ in range(2))
    end(process)
    return cpu


def print_years(desktop: Desktop) -> None:
    """The two players take turns, as the games do."""
    homes = [desktop.folder / "new", desktop.folder / "old"]
    desktop.env["HOME"] = str(homes[1])
    subprocess.run([SNAKE, "import", sys.argv[3]], env=desktop.env, check=True,
                   stdout=subprocess.DEVNULL)
    export = desktop.folder / "records.txt"
    desktop.run(SNAKE, "export", export, check=True)
    replays = export.read_text().count("\nreplay ")
    print(f"| five years in a records file | {export.stat().st_size / 2**20:.2f} MiB of 16, "
          f"with {replays:,} replays |")
    starts, cpus = ([], []), ([], [])
    for _, which in itertools.product(range(3), range(2)):
        desktop.env["HOME"] = str(homes[which])
        starts[which].append(first_picture(desktop, [SNAKE, "--seed=1"]))
        cpus[which].append(cost_of_play(desktop))
    new, old = map(median, starts)
    print(f"| the first picture after five years | {old:.0f} ms, {old / new:.2f}× the first day |")
    new, old = map(median, cpus)
    print(f"| CPU in play after five years | {old:.2f}%, {old / new:.2f}× the first day |")


def main() -> None:
    with Desktop(WIDTH, HEIGHT) as desktop:
        prepare(desktop)
        (desktop.folder / ".local/share/snake").mkdir(parents=True)
        {"peers": print_games, "long": print_long_game, "years": print_years}[sys.argv[2]](desktop)


if __name__ == "__main__":
    main()
