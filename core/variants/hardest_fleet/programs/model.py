ROWS = 10
COLUMNS = 10
# Each kind of ship, with / between its rows, and how many.
SHIPS = [("####", 1), ("###", 2), ("##", 3), ("#", 4)]
CORNERS_MAY_TOUCH = False

CELLS = ROWS * COLUMNS
BOARD = [(r, c) for r in range(ROWS) for c in range(COLUMNS)]
# A set of cells is a number with one bit for each cell.
BIT = {cell: 1 << index for index, cell in enumerate(BOARD)}
SIZES = [drawing.count("#") for drawing, _ in SHIPS]


# The ship turned and mirrored every way, as steps from
# its first cell.
def outlines(drawing: str) -> list:
    cells = [
        (r, c)
        for r, line in enumerate(drawing.split("/"))
        for c, mark in enumerate(line)
        if mark == "#"
    ]
    found = set()
    for _ in range(2):
        for _ in range(4):
            cells = sorted((c, -r) for r, c in cells)
            top, left = cells[0]
            found.add(
                tuple((r - top, c - left) for r, c in cells)
            )
        cells = [(r, -c) for r, c in cells]
    return sorted(found)


# The cells that a ship on this cell closes to the others.
def reach(row: int, column: int) -> int:
    cells = 0
    for r in range(row - 1, row + 2):
        for c in range(column - 1, column + 2):
            if r == row or c == column or not CORNERS_MAY_TOUCH:
                cells |= BIT.get((r, c), 0)
    return cells


REACH = {cell: reach(*cell) for cell in BOARD}

# A spot is one way to put one ship. List those that
# start at each cell, and those that cover it.
starting: dict = {bit: [] for bit in BIT.values()}
covering: dict = {cell: [] for cell in BOARD}
for kind, (drawing, _) in enumerate(SHIPS):
    for outline in outlines(drawing):
        for row, column in BOARD:
            cells = [(row + r, column + c) for r, c in outline]
            if not all(cell in BIT for cell in cells):
                continue
            taken = blocked = 0
            for cell in cells:
                taken |= BIT[cell]
                blocked |= REACH[cell]
            spot = (kind, taken, blocked)
            starting[BIT[row, column]].append(spot)
            for cell in cells:
                covering[cell].append(spot)

NO_ROOM = -1
failed = set()


# Takes the first spot after which the other ships fit.
# Returns the cells of all of them, or NO_ROOM.
def try_spots(
    spots: list, free: int, left: tuple, need: int
) -> int:
    for kind, taken, blocked in spots:
        if left[kind] and taken & free == taken:
            fewer = (
                left[:kind]
                + (left[kind] - 1,)
                + left[kind + 1 :]
            )
            rest = fill(
                free & ~blocked, fewer, need - SIZES[kind]
            )
            if rest != NO_ROOM:
                return taken | rest
    return NO_ROOM


# The first free cell either starts a ship or is water.
# The ships that are left have `need` cells in all.
def fill(free: int, left: tuple, need: int) -> int:
    if need == 0:
        return 0
    if (free, left) in failed or bin(free).count("1") < need:
        return NO_ROOM
    first = free & -free
    ships = try_spots(starting[first], free, left, need)
    if ships == NO_ROOM:
        ships = fill(free - first, left, need)
    if ships == NO_ROOM:
        failed.add((free, left))
    return ships


shots = [int(x) for _ in range(ROWS) for x in input().split()]
fleet = tuple(count for _, count in SHIPS)
need = sum(size * count for size, count in zip(SIZES, fleet))

# The best fleet covers the latest cell that any fleet can.
for _, cell in sorted(zip(shots, BOARD), reverse=True):
    ships = try_spots(covering[cell], 2**CELLS - 1, fleet, need)
    if ships != NO_ROOM:
        break

for row in range(ROWS):
    bits = [BIT[row, column] for column in range(COLUMNS)]
    print("".join("#" if ships & bit else "." for bit in bits))
