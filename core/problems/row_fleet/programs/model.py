# The shortest row that holds the fleet of rank k.
def cells_needed(k: int) -> int:
    ship_cells = k * (k + 1) * (k + 2) // 6
    # There is one gap fewer than there are ships.
    gaps = k * (k + 1) // 2 - 1
    return ship_cells + gaps


cells = int(input())
# Rank 2000000 is too long for any row that may be given.
fits, too_long = 0, 2_000_000
# Binary search: one rank fits, and the other does not.
while too_long - fits > 1:
    middle = (fits + too_long) // 2
    if cells_needed(middle) <= cells:
        fits = middle
    else:
        too_long = middle
print(fits)
