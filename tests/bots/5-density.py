# Shoots by a density map in which all positions weigh the same.
SIDE = 10
CELLS = [(r, c) for r in range(SIDE) for c in range(SIDE)]


# Every position of a ship, as a set of cells.
def all_positions() -> list[set]:
    positions = [{cell} for cell in CELLS]
    for length in (2, 3, 4):
        for line in range(SIDE):
            for start in range(SIDE - length + 1):
                span = range(start, start + length)
                positions.append({(line, i) for i in span})
                positions.append({(i, line) for i in span})
    return positions


# The cells of a ship, and all that touch them.
def zone_of(ship: set) -> set:
    steps = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
    return {(r + i, c + j) for r, c in ship for i, j in steps}


# The cell that the most positions of the ships cover.
def aim(positions: list, afloat: dict, hits: set) -> tuple:
    density = dict.fromkeys(CELLS, 0)
    for position in positions:
        # A wounded ship lies on all its hits.
        if hits <= position:
            for cell in position - hits:
                density[cell] += afloat[len(position)]
    # Farther from the hits, there may be another ship.
    near = zone_of(hits)
    targets = [c for c in CELLS if c in near or not hits]
    return max(targets, key=density.get)


def play() -> None:
    # How many ships of each length are afloat.
    afloat = {1: 4, 2: 3, 3: 2, 4: 1}
    positions = all_positions()
    # The hits on the wounded ship, if there is one.
    hits = set()
    while True:
        row, column = shot = aim(positions, afloat, hits)
        print(row + 1, column + 1, flush=True)
        reply = input()
        if reply == "win":
            return
        if reply == "miss":
            positions = [p for p in positions if shot not in p]
            continue
        hits.add(shot)
        if reply == "sunk":
            afloat[len(hits)] -= 1
            zone = zone_of(hits)
            positions = [p for p in positions if not p & zone]
            hits = set()


for _ in range(int(input())):
    play()
