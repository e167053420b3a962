def largest_under(heights: list[int]) -> int:
    """The last bar must have no height."""
    best = 0
    rising: list[int] = []
    for column, height in enumerate(heights):
        while rising and heights[rising[-1]] >= height:
            bar = heights[rising.pop()]
            first = rising[-1] + 1 if rising else 0
            best = max(best, bar * (column - first))
        rising.append(column)
    return best


rows, columns, count = map(int, input().split())
# With a margin all round, for the ships' neighbours.
free = [[True] * (columns + 2) for _ in range(rows + 2)]
for _ in range(count):
    top, left, bottom, right = map(int, input().split())
    for row in range(top - 1, bottom + 2):
        for column in range(left - 1, right + 2):
            free[row][column] = False

best = 0
heights = [0] * (columns + 2)
for row in range(1, rows + 1):
    for column in range(1, columns + 1):
        if free[row][column]:
            heights[column] += 1
        else:
            heights[column] = 0
    best = max(best, largest_under(heights))
print(best)
