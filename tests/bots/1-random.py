# Shoots at the cells in a random order.
import random

CELLS = [(r, c) for r in range(1, 11) for c in range(1, 11)]

random.seed(1)
for _ in range(int(input())):
    for shot in random.sample(CELLS, len(CELLS)):
        print(*shot, flush=True)
        if input() == "win":
            break
