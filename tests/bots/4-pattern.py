# Searches along the diagonals that the longest ship afloat
# must cross, and finishes a wounded ship at once.
import random

CELLS = [(r, c) for r in range(1, 11) for c in range(1, 11)]
SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
CORNERS = [(-1, -1), (-1, 1), (1, 1), (1, -1)]


def around(cells: list, steps: list) -> set:
    return {(r + i, c + j) for r, c in cells for i, j in steps}


def pattern(cells: set, length: int) -> set:
    return {(r, c) for r, c in cells if (r + c) % length == 0}


def play() -> None:
    unknown, hits = set(CELLS), []
    afloat = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
    while True:
        targets = unknown & around(hits, SIDES)
        targets = targets or pattern(unknown, max(afloat))
        shot = random.choice(sorted(targets))
        print(*shot, flush=True)
        reply = input()
        if reply == "win":
            return
        unknown.remove(shot)
        if reply != "miss":
            hits.append(shot)
            unknown -= around(hits, CORNERS)
        if reply == "sunk":
            unknown -= around(hits, SIDES)
            afloat.remove(len(hits))
            hits = []


random.seed(1)
for _ in range(int(input())):
    play()
