from collections import defaultdict

rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]
fleet = list(map(int, input().split()))

# Write the rows in one line, with water after each.
# The cell below is then `width` cells ahead.
width = columns + 1
line = "o".join(field) + "o" * 4 * width
water = sum(1 << i for i, c in enumerate(line) if c == "o")

# The ships that can start in a cell, as masks. Bit i is
# the cell i steps ahead. The zone adds the neighbours.
moves = []
for kind in range(4):
    for stride in [1, width] if kind > 0 else [1]:
        ship = sum(1 << i * stride for i in range(kind + 1))
        tall = ship | ship << width
        zone = tall | tall << 1 | tall >> 1
        moves.append((kind, ship, zone))

# Each set of ships used has a number. One more ship
# of kind + 1 cells adds step[kind] to it.
step = [1]
for kind in range(4):
    step.append(step[kind] * (fleet[kind] + 1))
sets = step[4]

# A profile has a count for each set. For speed they are
# the digits of one long number, 64 bits to a digit.
can_add = [0, 0, 0, 0]
for kind in range(4):
    for used in range(sets):
        ships = used // step[kind] % (fleet[kind] + 1)
        if ships < fleet[kind]:
            can_add[kind] |= (2**64 - 1) << 64 * used


# Moves each count to the set with one more such ship.
def with_ship(ways: int, kind: int) -> int:
    return (ways & can_add[kind]) << 64 * step[kind]


counts = {water: 1}
for _ in range(rows * width):
    following = defaultdict(int)
    for profile, ways in counts.items():
        # Either start no ship in this cell, or one that fits.
        following[profile >> 1] += ways
        if profile & 1:
            continue
        for kind, ship, zone in moves:
            if profile & ship:
                continue
            more = with_ship(ways, kind)
            if more:
                following[(profile | zone) >> 1] += more
    counts = following

# The last set is the whole fleet.
print(sum(counts.values()) >> 64 * (sets - 1))
