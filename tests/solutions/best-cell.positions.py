# Tries every position, and adds 1 to its cells.
n, k = map(int, input().split())
field = [input() for _ in range(n)]
count = [[0] * n for _ in range(n)]
for row in range(n):
    for column in range(n):
        if column + k <= n and all(
            field[row][column + i] == "." for i in range(0, k)
        ):
            for i in range(0, k):
                count[row][column + i] += 1
        if row + k <= n and all(
            field[row + i][column] == "." for i in range(0, k)
        ):
            for i in range(0, k):
                count[row + i][column] += 1

most, best = 0, (1, 1)
for row in range(0, n):
    for column in range(0, n):
        if count[row][column] >= most:
            most = count[row][column]
            best = (row + 1, column + 1)
print(*best)
