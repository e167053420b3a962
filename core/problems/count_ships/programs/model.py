rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]

ships = 0
for row in range(rows):
    for column in range(columns):
        if field[row][column] != "*":
            continue
        # Count only a ship's first cell:
        # no ship is above it or to its left.
        if row > 0 and field[row - 1][column] == "*":
            continue
        if column > 0 and field[row][column - 1] == "*":
            continue
        ships += 1
print(ships)
