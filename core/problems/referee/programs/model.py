SIDES = [(-1, 0), (0, -1), (1, 0), (0, 1)]

rows, columns = map(int, input().split())
# Each row is a list, so that its cells can be changed.
field = [list(input().strip()) for _ in range(rows)]


# Past the border there is only water.
def cell_at(row: int, column: int) -> str:
    if 0 <= row < rows and 0 <= column < columns:
        return field[row][column]
    return "."


# Walks each way over the hit cells, looking for a whole one.
def is_afloat(row: int, column: int) -> bool:
    for down, right in SIDES:
        y, x = row, column
        while cell_at(y, x) == "x":
            y, x = y + down, x + right
        if cell_at(y, x) == "*":
            return True
    return False


for _ in range(int(input())):
    row, column = map(int, input().split())
    # The input counts from 1, and the field from 0.
    row, column = row - 1, column - 1
    if field[row][column] == ".":
        print("miss")
        continue
    field[row][column] = "x"
    if is_afloat(row, column):
        print("hit")
    else:
        print("sunk")
