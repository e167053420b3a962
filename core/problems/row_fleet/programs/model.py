def cells_needed(k: int) -> int:
    ship_cells = k * (k + 1) * (k + 2) // 6
    gaps = k * (k + 1) // 2 - 1
    return ship_cells + gaps


cells = int(input())
fits, too_long = 0, 2_000_000
while too_long - fits > 1:
    middle = (fits + too_long) // 2
    if cells_needed(middle) <= cells:
        fits = middle
    else:
        too_long = middle
print(fits)
