# Tries every place for every ship, and checks the rules only
# at the end.
from collections.abc import Iterator
from itertools import product

# The piece on each cell.
Ship = dict[tuple[int, int], str]

n, m, k = map(int, input().split())
lengths = list(map(int, input().split()))
row_sums = list(map(int, input().split()))
column_sums = list(map(int, input().split()))
clues = [input().strip() for _ in range(n)]


def places(length: int) -> Iterator[Ship]:
    for r, c in product(range(n), range(m)):
        if length == 1:
            yield {(r, c): "@"}
            continue
        middle = "+" * (length - 2)
        if c + length <= m:
            yield {
                (r, c + i): piece
                for i, piece in enumerate("<" + middle + ">")
            }
        if r + length <= n:
            yield {
                (r + i, c): piece
                for i, piece in enumerate("^" + middle + "v")
            }


def is_right(ships: tuple[Ship, ...]) -> bool:
    pieces = {
        cell: piece
        for ship in ships
        for cell, piece in ship.items()
    }
    rows = [sum(r == i for r, _ in pieces) for i in range(n)]
    columns = [sum(c == i for _, c in pieces) for i in range(m)]
    if rows != row_sums or columns != column_sums:
        return False
    for r, c in product(range(n), range(m)):
        if clues[r][c] not in (
            ".#" + pieces[r, c] if (r, c) in pieces else ".o"
        ):
            return False
    pairs = [
        (a, b)
        for i in range(k)
        for j in range(i)
        for a in ships[i]
        for b in ships[j]
    ]
    return all(
        abs(r - y) > 1 or abs(c - x) > 1
        for (r, c), (y, x) in pairs
    )


ships = next(filter(is_right, product(*map(places, lengths))))
for r in range(n):
    print(
        "".join(
            "#"
            if any((r, c) in ship for ship in ships)
            else "."
            for c in range(m)
        )
    )
