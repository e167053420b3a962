side, length = map(int, input().split())
field = [input().strip() for _ in range(side)]


# For each cell of a row or a column, how many positions
# of the ship along that line cover it.
def positions_in(line: str) -> list[int]:
    counts = []
    for run in line.split("#"):
        # The free cells on either side, with the cell itself.
        for before in range(1, len(run) + 1):
            after = len(run) - before + 1
            reach = min(before, length) + min(after, length)
            counts.append(max(reach - length, 0))
        counts.append(0)
    return counts


across = [positions_in(row) for row in field]
down = [positions_in("".join(line)) for line in zip(*field)]

# With -1, a cell is chosen even if the ship fits nowhere.
most, best = -1, None
for row in range(side):
    for column in range(side):
        count = across[row][column] + down[column][row]
        if count > most:
            most, best = count, (row + 1, column + 1)
print(*best)
