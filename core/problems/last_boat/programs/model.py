SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]


def is_ship(row: int, column: int) -> bool:
    inside = 0 <= row < rows and 0 <= column < columns
    return inside and field[row][column] == "*"


def boat_fits(row: int, column: int) -> bool:
    for down, right in SIDES:
        if is_ship(row + down, column + right):
            return False
    return not is_ship(row, column)


places = 0
for row in range(rows):
    for column in range(columns):
        if boat_fits(row, column):
            places += 1
print(places)
