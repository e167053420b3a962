# Tries every set of shots, the smallest first.
from itertools import combinations

n, a, b, k = map(int, input().split())
row = input()


def can_all_miss(shots: tuple) -> bool:
    cells = list(row)
    for shot in shots:
        cells[shot - 1] = "1"
    return "".join(cells).count("0" * b) >= a


def fewest_shots() -> tuple:
    for count in range(1, n + 1):
        for shots in combinations(range(1, n + 1), count):
            if not can_all_miss(shots):
                return shots


shots = fewest_shots()
print(len(shots))
print(*shots)
