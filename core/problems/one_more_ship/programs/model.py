# A ship and the cells around it: left, right, top, bottom.
# The right column and the bottom row are just outside it.
Zone = tuple[int, int, int, int]


# Counts the ways to lay the new ship across.
def ways_across(
    rows: int, columns: int, zones: list[Zone]
) -> int:
    # The rows are alike until a zone starts or ends.
    cuts = {1, rows + 1}
    for _, _, top, bottom in zones:
        cuts |= {max(top, 1), min(bottom, rows + 1)}
    cuts = sorted(cuts)
    # The right border acts as one more zone.
    zones = sorted(zones) + [(columns + 1, 0, 1, rows + 1)]

    ways = 0
    for row, next_cut in zip(cuts, cuts[1:]):
        free_from = 1
        for left, right, top, bottom in zones:
            if top <= row < bottom:
                in_gap = max(left - free_from - length + 1, 0)
                ways += in_gap * (next_cut - row)
                # Zones overlap, so never step back.
                free_from = max(free_from, right)
    return ways


rows, columns, count = map(int, input().split())
zones = []
for _ in range(count):
    *numbers, letter = input().split()
    x, y, size = map(int, numbers)
    width, height = (size, 1) if letter == "H" else (1, size)
    zones.append((x - 1, x + width + 1, y - 1, y + height + 1))
length = int(input())

ways = ways_across(rows, columns, zones)
# Swap rows and columns for the upright ships. A ship of
# one cell has been counted already.
if length > 1:
    turned = [zone[2:] + zone[:2] for zone in zones]
    ways += ways_across(columns, rows, turned)
print(ways)
