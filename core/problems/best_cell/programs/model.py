side, length = map(int, input().split())
field = [input().strip() for _ in range(side)]


def positions_in(line: str) -> list[int]:
    """For each cell, the ships along the line over it."""
    counts = []
    for run in line.split("#"):
        for before in range(1, len(run) + 1):
            after = len(run) - before + 1
            reach = min(before, length) + min(after, length)
            counts.append(max(reach - length, 0))
        counts.append(0)
    return counts


across = [positions_in(row) for row in field]
down = [positions_in("".join(line)) for line in zip(*field)]

most, best = -1, None
for row in range(side):
    for column in range(side):
        count = across[row][column] + down[column][row]
        if count > most:
            most, best = count, (row + 1, column + 1)
print(*best)
