# The new ship, row by row: # is one of its cells.
SHIP = ["###", ".#."]
# A ship blocks the cells within this squared distance:
# 0 is its own cells, 1 adds the sides, 2 adds the corners.
REACH = 1

rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]

# Find the cells that the new ship may cover.
free = {(r, c) for r in range(rows) for c in range(columns)}
for row in range(rows):
    for column in range(columns):
        if field[row][column] != "*":
            continue
        for down in (-1, 0, 1):
            for right in (-1, 0, 1):
                if down * down + right * right <= REACH:
                    free.discard((row + down, column + right))

# Turn the ship four times, mirror it, and turn it again.
# A way is the sorted steps from its first cell, so the set
# keeps equal ways only once.
cells = [
    (row, column)
    for row, line in enumerate(SHIP)
    for column, symbol in enumerate(line)
    if symbol == "#"
]
ways = set()
for turn in range(8):
    cells = sorted((c, -r) for r, c in cells)
    top, left = cells[0]
    ways.add(tuple((r - top, c - left) for r, c in cells))
    if turn == 3:
        cells = [(r, -c) for r, c in cells]

# Try each way with its first cell on each free cell.
placements = 0
for way in ways:
    for row, column in free:
        for down, right in way:
            if (row + down, column + right) not in free:
                break
        else:
            placements += 1
print(placements)
