rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]
fleet = list(map(int, input().split()))

# A profile has a bit for each cell ahead that no ship may
# take. The column after the last, and the rows below, are set.
WIDTH = columns + 1
text = "o".join(field) + "o" * (4 * WIDTH + 2)
water = sum(1 << i for i, c in enumerate(text) if c == "o")

# A profile's counts, one for each choice of ships used, lie
# side by side in one long number, and are added all at once.
BITS = 52
steps = [1]
for ships in fleet:
    steps.append(steps[-1] * (ships + 1))

moves = []
for length, (ships, step) in enumerate(zip(fleet, steps), 1):
    can_add = sum(
        (2**BITS - 1) << BITS * used
        for used in range(steps[-1])
        if used // step % (ships + 1) < ships
    )
    for stride in {1, WIDTH} if length > 1 else {1}:
        ship = sum(1 << i * stride for i in range(length))
        wide = ship | ship << 1 | ship >> 1
        below = ship << WIDTH
        zone = wide | below | below << 1 | below >> 1
        moves.append((ship, zone, can_add, BITS * step))


def next_cell(counts: dict[int, int]) -> dict[int, int]:
    following: dict[int, int] = {}
    for profile, ways in counts.items():
        key = profile >> 1
        if key in following:
            following[key] += ways
        else:
            following[key] = ways
        if profile & 1:
            continue
        for ship, zone, can_add, shift in moves:
            more = 0 if profile & ship else ways & can_add
            if more:
                key = (profile | zone) >> 1
                before = following.get(key, 0)
                following[key] = before + (more << shift)
    return following


counts = {water: 1}
for _ in range(rows * WIDTH):
    counts = next_cell(counts)
print(sum(counts.values()) >> BITS * (steps[-1] - 1))
