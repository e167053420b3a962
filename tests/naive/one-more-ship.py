# Stores the whole field, and tries the ship on every cell.
n, m, count = map(int, input().split())
free = [[True] * (m + 2) for _ in range(n + 2)]
for _ in range(count):
    words = input().split()
    column, row, size = map(int, words[:3])
    height, width = (size, 1) if words[3] == "V" else (1, size)
    for r in range(row - 1, row + height + 1):
        for c in range(column - 1, column + width + 1):
            free[r][c] = False
k = int(input())

ways = 0
for row in range(1, n + 1):
    for column in range(1, m + 1):
        if column + k - 1 <= m:
            if all(free[row][column + i] for i in range(k)):
                ways += 1
        if k > 1 and row + k - 1 <= n:
            if all(free[row + i][column] for i in range(k)):
                ways += 1
print(ways)
