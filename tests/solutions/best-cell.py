# Measures each run once, and caps a cell's count four ways.
n, k = map(int, input().split())
field = [input() for _ in range(n)]
count = [[0] * n for _ in range(n)]

for row in range(n):
    first = 0
    for end in range(n + 1):
        if end < n and field[row][end] == ".":
            continue
        ways = end - first - k + 1
        if ways > 0:
            for i in range(first, end):
                ends = min(i - first + 1, end - i)
                count[row][i] += min(ends, min(ways, k))
        first = end + 1

for column in range(n):
    first = 0
    for end in range(n + 1):
        if end < n and field[end][column] == ".":
            continue
        ways = end - first - k + 1
        if ways > 0:
            for i in range(first, end):
                ends = min(i - first + 1, end - i)
                count[i][column] += min(ends, min(ways, k))
        first = end + 1

most, best = 0, (1, 1)
for row in range(n):
    for column in range(n):
        if count[row][column] > most:
            most = count[row][column]
            best = (row + 1, column + 1)
print(*best)
