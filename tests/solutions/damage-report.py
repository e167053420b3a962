# Joins each cell to those above and to the left of it.
rows, columns = map(int, input().split())
field = [input() for _ in range(rows)]
parent = list(range(rows * columns))


def find(at: int) -> int:
    while parent[at] != at:
        at = parent[at]
    return at


cells = []
for row in range(0, rows):
    for column in range(0, columns):
        if field[row][column] == "-":
            continue
        at = row * columns + column
        cells.append((at, field[row][column]))
        if row > 0 and field[row - 1][column] != "-":
            parent[find(at)] = find(at - columns)
        if column > 0 and field[row][column - 1] != "-":
            parent[find(at)] = find(at - 1)

sizes, hits = {}, {}
for at, letter in cells:
    ship = find(at)
    sizes[ship] = sizes.get(ship, 0) + 1
    hits[ship] = hits.get(ship, 0) + (letter == "X")
intact = sum(hits[ship] == 0 for ship in sizes)
sunk = sum(hits[ship] == sizes[ship] for ship in sizes)
print(intact, len(sizes) - intact - sunk, sunk)
