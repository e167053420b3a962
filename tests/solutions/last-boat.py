# Crosses out each ship's cell and its neighbours.
rows, columns = map(int, input().split())
free = [[1] * columns for _ in range(rows)]
for row in range(rows):
    line = input()
    for column in range(columns):
        if line[column] != "*":
            continue
        free[row][column] = 0
        if row > 0:
            free[row - 1][column] = 0
        if row < rows - 1:
            free[row + 1][column] = 0
        if column > 0:
            free[row][column - 1] = 0
        if column < columns - 1:
            free[row][column + 1] = 0
print(sum(map(sum, free)))
