#!/usr/bin/env python3
"""A bot that fills any open board with even sides, in Classic.

    snake --bot 'python3 examples/perfect_bot.py' --size small --speed 24

The bot always holds a cycle that visits every cell once, with the snake lying along it. So the next
cell of the cycle is free until the board is full, however fast the snake grows.

To reach flies sooner, it reshapes the free part of the cycle. Rows and columns are one-way streets
that run in alternate directions, so a cell has two exits. It shares both with one diagonal
neighbour, its partner. When partners swap exits, one loop is cut in two, or two loops are joined:

    a → ·                a   ·
              swap       ↓   ↑
    · ← b                ·   b
"""

import json
import sys
from collections import deque
from typing import Optional

Cell = tuple[int, int]

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
WAYS = {step: way for way, step in STEPS.items()}


def streets(cell: Cell, sign: int) -> tuple[int, int]:
    """The steps along the cell's row and its column. A sign of -1 reverses every street."""
    x, y = cell
    return (sign if y % 2 else -sign), (-sign if x % 2 else sign)


class Cycle:
    """A cycle through every cell, of which the snake's body is one stretch."""

    def __init__(self, width: int, height: int, body: list[Cell], heading: str) -> None:
        self.exits: dict[Cell, list[Cell]] = {}
        self.partner: dict[Cell, Cell] = {}  # a cell with only one exit is its own partner
        self.next: dict[Cell, Cell] = {}

        # The street that the snake starts on must run its way.
        dx, dy = streets(body[0], 1)
        self.lay_streets(width, height, 1 if STEPS[heading] in [(dx, 0), (0, dy)] else -1)
        for ahead, cell in zip(body, body[1:]):
            if self.next[cell] != ahead:
                self.swap(cell)
        self.join_all_loops(body[0])

    def lay_streets(self, width: int, height: int, sign: int) -> None:
        """Covers the board with small loops, one around each block of 2×2 cells."""
        cells = {(x, y) for x in range(width) for y in range(height)}
        for x, y in cells:
            dx, dy = streets((x, y), sign)
            along_row, along_column, diagonal = (x + dx, y), (x, y + dy), (x + dx, y + dy)
            self.exits[x, y] = [cell for cell in (along_row, along_column) if cell in cells]
            self.partner[x, y] = diagonal if diagonal in cells else (x, y)
            self.next[x, y] = along_row if (x + dx) // 2 == x // 2 else along_column

    def join_all_loops(self, head: Cell) -> None:
        """Walks on from the head, and takes in each loop that it passes."""
        joined = set(self.loop_from(head))
        cell = head
        while len(joined) < len(self.next):
            if self.partner[cell] not in joined:
                joined.update(self.loop_from(self.partner[cell]))
                self.swap(cell)
            cell = self.next[cell]

    def loop_from(self, start: Cell) -> list[Cell]:
        cells = [start]
        while (cell := self.next[cells[-1]]) != start:
            cells.append(cell)
        return cells

    def swap(self, a: Cell) -> None:
        b = self.partner[a]
        self.next[a], self.next[b] = self.next[b], self.next[a]

    def try_shortcut(self, head: Cell, body: set[Cell]) -> None:
        """Sends the head through its other exit, if a whole cycle can still be had.

        The shortcut cuts off a loop of free cells, and a second swap must join that loop to another
        free cell. If no such swap exists, swapping the head again undoes the shortcut.
        """
        self.swap(head)
        skipped = self.loop_from(self.partner[head])
        unusable = body.union(skipped)
        joints = [cell for cell in skipped if self.partner[cell] not in unusable]
        self.swap(joints[0] if joints else head)


def step_to_fly(cycle: Cycle, head: Cell, body: set[Cell], flies: set[Cell]) -> Optional[Cell]:
    """The first cell of the shortest way along the streets to a fly, if there is a way."""
    seen = set(body)
    queue = deque((cell, cell) for cell in cycle.exits[head])
    while queue:
        cell, first = queue.popleft()
        if cell in flies:
            return first
        if cell not in seen:
            seen.add(cell)
            queue.extend((ahead, first) for ahead in cycle.exits[cell])
    return None


def choose_way(cycle: Cycle, head: Cell, body: set[Cell], flies: set[Cell]) -> str:
    """The snake always follows the cycle. A fly can only change the cycle's shape."""
    has_choice = sum(cell not in body for cell in cycle.exits[head]) == 2
    if has_choice and step_to_fly(cycle, head, body, flies) not in (None, cycle.next[head]):
        cycle.try_shortcut(head, body)
    x, y = cycle.next[head]
    return WAYS[x - head[0], y - head[1]]


def main() -> None:
    last_frame = sys.maxsize
    for line in sys.stdin:
        game = json.loads(line)
        if game["width"] % 2 or game["height"] % 2 or game["blocked"]:
            sys.exit("perfect_bot.py needs a board with even sides and no walls inside it")
        body = [(x, y) for x, y in game["body"]]
        flies = {(fly[0], fly[1]) for fly in game["flies"]}
        if game["frame"] <= last_frame:  # a new game has begun
            cycle = Cycle(game["width"], game["height"], body, game["heading"])
        last_frame = game["frame"]
        print(choose_way(cycle, body[0], set(body), flies), flush=True)


if __name__ == "__main__":
    main()
