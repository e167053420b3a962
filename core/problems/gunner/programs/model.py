SIDE = 10
CELLS = [(r, c) for r in range(SIDE) for c in range(SIDE)]

# A position weighs less for each open cell in its zone,
# as it leaves less room for the other ships.
WEIGHTS = [10000]
for _ in range(18):
    WEIGHTS.append(WEIGHTS[-1] * 4 // 5)


# The cells of a ship, and all that touch them.
def zone_of(ship: set) -> set:
    steps = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
    return {(r + i, c + j) for r, c in ship for i, j in steps}


# Every position of a ship, as a set of cells, with its zone.
def all_positions() -> list:
    ships = [{cell} for cell in CELLS]
    for length in (2, 3, 4):
        for line in range(SIDE):
            for start in range(SIDE - length + 1):
                span = range(start, start + length)
                ships.append({(line, i) for i in span})
                ships.append({(i, line) for i in span})
    return [(ship, zone_of(ship)) for ship in ships]


# The cell where the positions of the ships weigh the most.
def aim(
    positions: list, afloat: dict, hits: set, open_cells: set
) -> tuple:
    density = dict.fromkeys(CELLS, 0)
    for ship, zone in positions:
        # A wounded ship lies on all its hits.
        if hits <= ship:
            weight = WEIGHTS[len(zone & open_cells)]
            for cell in ship - hits:
                density[cell] += weight * afloat[len(ship)]
    # Farther from the hits, there may be another ship.
    near = zone_of(hits)
    targets = [c for c in CELLS if c in near or not hits]
    return max(targets, key=density.get)


def play(positions: list) -> None:
    # How many ships of each length are afloat.
    afloat = {1: 4, 2: 3, 3: 2, 4: 1}
    # The hits on the wounded ship, if there is one.
    hits = set()
    # The cells on which a ship afloat can lie.
    open_cells = set(CELLS)
    while True:
        positions = [p for p in positions if p[0] <= open_cells]
        row, column = aim(positions, afloat, hits, open_cells)
        print(row + 1, column + 1, flush=True)
        reply = input()
        if reply == "win":
            return
        if reply == "miss":
            open_cells.remove((row, column))
            continue
        hits.add((row, column))
        if reply == "sunk":
            afloat[len(hits)] -= 1
            open_cells -= zone_of(hits)
            hits = set()


POSITIONS = all_positions()
for _ in range(int(input())):
    play(POSITIONS)
