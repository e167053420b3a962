# The largest rectangle under a row of bars.
# The first bar and the last must have no height.
def largest_under(heights: list[int]) -> int:
    best = 0
    # A stack of columns. Each bar is higher than the last.
    rising = [0]
    for column, height in enumerate(heights):
        while heights[rising[-1]] > height:
            bar = heights[rising.pop()]
            area = bar * (column - rising[-1] - 1)
            if area > best:
                best = area
        # Of equal bars, only the last is needed.
        if heights[rising[-1]] == height:
            rising.pop()
        rising.append(column)
    return best


rows, columns, count = map(int, input().split())
# The cells row after row, with a margin all round.
width = columns + 2
taken = bytearray((rows + 2) * width)
for _ in range(count):
    top, left, bottom, right = map(int, input().split())
    for row in range(top - 1, bottom + 2):
        for x in range(left - 1, right + 2):
            taken[row * width + x] = True

best = 0
heights = [0] * width
for row in range(1, rows + 1):
    start = row * width
    for x in range(1, columns + 1):
        heights[x] = 0 if taken[start + x] else heights[x] + 1
    best = max(best, largest_under(heights))
print(best)
