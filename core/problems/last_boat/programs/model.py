# The steps to the neighbours: up, down, left and right.
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]


# There are no ships beyond the border.
def is_ship(row: int, column: int) -> bool:
    inside = 0 <= row < rows and 0 <= column < columns
    return inside and field[row][column] == "*"


# The cell and its four neighbours must all be free.
def boat_fits(row: int, column: int) -> bool:
    if is_ship(row, column):
        return False
    for down, right in SIDES:
        if is_ship(row + down, column + right):
            return False
    return True


# Try the boat on every cell.
places = 0
for row in range(rows):
    for column in range(columns):
        if boat_fits(row, column):
            places += 1
print(places)
