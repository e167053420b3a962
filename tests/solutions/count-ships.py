# Wipes each ship off the field, to the right and then down.
rows, columns = map(int, input().split())
field = [list(input().strip()) for _ in range(rows)]

ships = 0
for row in range(0, rows):
    for column in range(0, columns):
        if field[row][column] == "*":
            ships += 1
            x = column + 1
            while x < columns and field[row][x] == "*":
                field[row][x] = "."
                x += 1
            y = row + 1
            while y < rows and field[y][column] == "*":
                field[y][column] = "."
                y += 1
print(ships)
