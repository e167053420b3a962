# Tries every position, and adds 1 to each of its cells.
n, k = map(int, input().split())
field = [input() for _ in range(n)]

counts = [[0] * n for _ in range(n)]
for line in range(n):
    for start in range(n - k + 1):
        across = [(line, start + i) for i in range(k)]
        down = [(start + i, line) for i in range(k)]
        for ship in (across, down):
            if all(field[r][c] == "." for r, c in ship):
                for r, c in ship:
                    counts[r][c] += 1

best_row = best_column = 0
for row in range(n):
    for column in range(n):
        if counts[row][column] > counts[best_row][best_column]:
            best_row, best_column = row, column
print(best_row + 1, best_column + 1)
