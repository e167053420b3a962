cells, ships, length, misses = map(int, input().split())
row = input().strip()

# The last cell of each place that could hold a ship.
ends = []
free = 0
for cell, mark in enumerate(row, 1):
    # The free cells in a row since the last miss or place.
    free = free + 1 if mark == "0" else 0
    if free == length:
        ends.append(cell)
        free = 0

# Leave one place fewer than there are ships.
shots = ends[: len(ends) - ships + 1]
print(len(shots))
print(" ".join(map(str, shots)))
