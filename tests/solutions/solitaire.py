# Decides the cells in reading order: water, or a ship's start.
from collections import Counter
from collections.abc import Iterator

# The piece on each cell.
Ship = dict[tuple[int, int], str]

n, m, k = map(int, input().split())
fleet = Counter(map(int, input().split()))
row_need = list(map(int, input().split()))
column_need = list(map(int, input().split()))
clues = [input().strip() for _ in range(n)]
owner = {}


def is_free(r: int, c: int) -> bool:
    around = [
        (r + y, c + x) for y in (-1, 0, 1) for x in (-1, 0, 1)
    ]
    return (
        row_need[r] > 0
        and column_need[c] > 0
        and not any(cell in owner for cell in around)
    )


def ships_from(r: int, c: int) -> Iterator[Ship]:
    for length in [length for length in fleet if fleet[length]]:
        middle = "+" * (length - 2)
        if length == 1:
            yield {(r, c): "@"}
        if 1 < length <= min(m - c, row_need[r]):
            yield {
                (r, c + i): piece
                for i, piece in enumerate("<" + middle + ">")
            }
        if 1 < length <= min(n - r, column_need[c]):
            yield {
                (r + i, c): piece
                for i, piece in enumerate("^" + middle + "v")
            }


def count(ship: Ship, times: int) -> None:
    fleet[len(ship)] -= times
    for r, c in ship:
        row_need[r] -= times
        column_need[c] -= times


def search(at: int) -> bool:
    if at == n * m:
        return not any(row_need)
    r, c = divmod(at, m)
    if (
        row_need[r] > m - c
        or column_need[c] > n - r
        or (r and row_need[r - 1])
    ):
        return False
    if is_free(r, c):
        for ship in ships_from(r, c):
            if all(
                is_free(y, x)
                and clues[y][x] in ".#" + ship[y, x]
                for y, x in ship
            ):
                owner.update(ship)
                count(ship, 1)
                if search(at + 1):
                    return True
                count(ship, -1)
                for cell in ship:
                    del owner[cell]
    may_go_on = (r, c) in owner or clues[r][c] in ".o"
    return may_go_on and search(at + 1)


search(0)
for r in range(n):
    print(
        "".join(
            "#" if (r, c) in owner else "." for c in range(m)
        )
    )
