# A student's backtracking for `solitaire`, with the pruning up
# to the step that its argument names. Step 1 checks the sums
# and the clues only at the end. 2 refuses a place that breaks
# one. 3 puts the longest ship first, and equal ships in order.
# 4 looks ahead at the free cells.
import sys
from collections.abc import Iterator

# Each cell's row, column and piece.
Place = list[tuple[int, int, str]]

STEP = int(sys.argv[1])

n, m, k = map(int, input().split())
lengths = list(map(int, input().split()))
row_need = list(map(int, input().split()))
column_need = list(map(int, input().split()))
clues = [input().strip() for _ in range(n)]
if STEP >= 3:
    lengths.sort(reverse=True)
pieces = [["o"] * m for _ in range(n)]
# The number of ships on or around each cell.
near = [[0] * m for _ in range(n)]
CELLS = [(r, c) for r in range(n) for c in range(m)]


def places_of(length: int) -> Iterator[Place]:
    middle = "+" * (length - 2)
    for r, c in CELLS:
        if c + length <= m:
            shape = "@" if length == 1 else "<" + middle + ">"
            yield [
                (r, c + i, piece)
                for i, piece in enumerate(shape)
            ]
        if length > 1 and r + length <= n:
            yield [
                (r + i, c, piece)
                for i, piece in enumerate("^" + middle + "v")
            ]


def agrees(clue: str, piece: str) -> bool:
    return clue in (".", piece) or (
        clue == "#" and piece != "o"
    )


def fits(place: Place) -> bool:
    height = place[-1][0] - place[0][0] + 1
    width = place[-1][1] - place[0][1] + 1
    for r, c, piece in place:
        if near[r][c]:
            return False
        if STEP >= 2 and (
            row_need[r] < width or column_need[c] < height
        ):
            return False
        if STEP >= 2 and not agrees(clues[r][c], piece):
            return False
    return True


def put(place: Place, times: int) -> None:
    for r, c, piece in place:
        pieces[r][c] = piece if times > 0 else "o"
        row_need[r] -= times
        column_need[c] -= times
    for r in range(
        max(place[0][0] - 1, 0), min(place[-1][0] + 2, n)
    ):
        for c in range(
            max(place[0][1] - 1, 0), min(place[-1][1] + 2, m)
        ):
            near[r][c] += times


def hopeless() -> bool:
    in_row, in_column = [0] * n, [0] * m
    for r, c in CELLS:
        if (
            not near[r][c]
            and clues[r][c] != "o"
            and row_need[r]
            and column_need[c]
        ):
            in_row[r] += 1
            in_column[c] += 1
        elif not agrees(clues[r][c], pieces[r][c]):
            return True
    return any(
        free < need
        for free, need in zip(
            in_row + in_column, row_need + column_need
        )
    )


def search(ship: int, start: int) -> bool:
    if ship == k:
        sums_are_met = not any(row_need + column_need)
        return sums_are_met and all(
            agrees(clues[r][c], pieces[r][c]) for r, c in CELLS
        )
    if STEP >= 4 and hopeless():
        return False
    in_order = (
        STEP >= 3
        and ship + 1 < k
        and lengths[ship + 1] == lengths[ship]
    )
    for i in range(start, len(places[ship])):
        if fits(places[ship][i]):
            put(places[ship][i], 1)
            if search(ship + 1, i + 1 if in_order else 0):
                return True
            put(places[ship][i], -1)
    return False


places = [list(places_of(length)) for length in lengths]
search(0, 0)
for row in pieces:
    print(
        "".join("." if piece == "o" else "#" for piece in row)
    )
