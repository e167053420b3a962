# Tries every pair of rows, on a field with no margin.
rows, columns, count = map(int, input().split())
taken = [[False] * columns for _ in range(rows)]
for _ in range(count):
    top, left, bottom, right = map(int, input().split())
    for row in range(max(top - 2, 0), min(bottom + 1, rows)):
        for x in range(max(left - 2, 0), right + 1):
            if x < columns:
                taken[row][x] = True

best = 0
for top in range(0, rows):
    blocked = [False] * columns
    for bottom in range(top, rows):
        width = 0
        for x in range(0, columns):
            blocked[x] = blocked[x] or taken[bottom][x]
            width = 0 if blocked[x] else width + 1
            best = max(best, width * (bottom - top + 1))
print(best)
