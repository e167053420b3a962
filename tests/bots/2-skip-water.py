# Shoots at random, but never next to a sunk ship.
import random

CELLS = [(r, c) for r in range(1, 11) for c in range(1, 11)]
STEPS = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]


def close_zone(cell: tuple, hits: set, closed: set) -> None:
    hits.remove(cell)
    for i, j in STEPS:
        near = (cell[0] + i, cell[1] + j)
        closed.add(near)
        if near in hits:
            close_zone(near, hits, closed)


random.seed(1)
for _ in range(int(input())):
    hits, closed = set(), set()
    for shot in random.sample(CELLS, len(CELLS)):
        if shot in closed:
            continue
        print(*shot, flush=True)
        reply = input()
        if reply == "win":
            break
        if reply != "miss":
            hits.add(shot)
        if reply == "sunk":
            close_zone(shot, hits, closed)
