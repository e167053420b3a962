SIZE = 10
LAST_SHOT = 100
# The fleet without one one-cell ship, longest first.
OTHER_SHIPS = [4, 3, 3, 2, 2, 2, 1, 1, 1]

field = [["."] * SIZE for _ in range(SIZE)]


def is_ship(row: int, column: int) -> bool:
    inside = 0 <= row < SIZE and 0 <= column < SIZE
    return inside and field[row][column] == "#"


# The ship's cells and all around them must be free.
def fits(row: int, column: int, length: int) -> bool:
    for r in range(row - 1, row + 2):
        for c in range(column - 1, column + length + 1):
            if is_ship(r, c):
                return False
    return True


# Puts a ship across, in the first place where it fits.
def place(length: int) -> None:
    for row in range(SIZE):
        for column in range(SIZE - length + 1):
            if fits(row, column, length):
                for c in range(column, column + length):
                    field[row][c] = "#"
                return


for row in range(SIZE):
    shots = list(map(int, input().split()))
    # A one-cell ship on this cell lasts to the very end.
    if LAST_SHOT in shots:
        field[row][shots.index(LAST_SHOT)] = "#"

for length in OTHER_SHIPS:
    place(length)

for line in field:
    print("".join(line))
