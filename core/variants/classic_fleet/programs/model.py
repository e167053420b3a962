import sys

ROWS = 10
COLUMNS = 10
# The ships' shapes, and how many there must be of each.
SHAPES = [["####"], ["###"], ["##"], ["#"]]
COUNTS = [1, 2, 3, 4]

CORNERS_MAY_TOUCH = False
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

Cell = tuple[int, int]
Outline = tuple[Cell, ...]


# The cells in reading order, as steps from the first one.
def outline_of(cells: list[Cell]) -> Outline:
    top, left = min(cells)
    return tuple(sorted((r - top, c - left) for r, c in cells))


# Every way to turn and mirror a ship.
def turns_of(drawing: list[str]) -> set[Outline]:
    cells = [
        (row, column)
        for row, line in enumerate(drawing)
        for column, symbol in enumerate(line)
        if symbol == "#"
    ]
    turns = set()
    for _ in range(4):
        cells = [(column, -row) for row, column in cells]
        turns.add(outline_of(cells))
        turns.add(outline_of([(r, -c) for r, c in cells]))
    return turns


# For each outline of a ship, the index of its shape.
KINDS = {
    outline: kind
    for kind, drawing in enumerate(SHAPES)
    for outline in turns_of(drawing)
}


# Flood fill: removes one group of stars from the field.
def take_group(first: Cell, stars: set[Cell]) -> list[Cell]:
    stars.remove(first)
    group = [first]
    # The list grows while the loop walks along it.
    for row, column in group:
        for down, right in SIDES:
            cell = (row + down, column + right)
            if cell in stars:
                stars.remove(cell)
                group.append(cell)
    return group


# The group is already removed, so any star at its corner
# belongs to another ship.
def touches(group: list[Cell], stars: set[Cell]) -> bool:
    return any(
        (row + down, column + right) in stars
        for row, column in group
        for down, right in CORNERS
    )


# Ships share no side, so each group must be one ship.
def has_fleet(stars: set[Cell]) -> bool:
    found = [0] * len(SHAPES)
    while stars:
        group = take_group(min(stars), stars)
        kind = KINDS.get(outline_of(group))
        if kind is None:
            return False
        if not CORNERS_MAY_TOUCH and touches(group, stars):
            return False
        found[kind] += 1
    return found == COUNTS


# Backtracking: the first star is the first cell of some
# unused ship. Try each one that fits, and cut the rest.
def can_cut(stars: set[Cell], unused: list[int]) -> bool:
    if not stars:
        return True
    row, column = min(stars)
    for outline, kind in KINDS.items():
        if unused[kind] == 0:
            continue
        ship = {(row + r, column + c) for r, c in outline}
        if ship <= stars:
            unused[kind] -= 1
            if can_cut(stars - ship, unused):
                return True
            unused[kind] += 1
    return False


# With the right number of stars, a cut uses every ship.
def can_be_fleet(stars: set[Cell]) -> bool:
    cells = 0
    for drawing, count in zip(SHAPES, COUNTS):
        cells += "".join(drawing).count("#") * count
    return len(stars) == cells and can_cut(stars, list(COUNTS))


# Reading by words skips the blank lines between boards.
words = sys.stdin.read().split()
for number in range(int(words[0])):
    first = 1 + ROWS * number
    stars = {
        (row, column)
        for row in range(ROWS)
        for column in range(COLUMNS)
        if words[first + row][column] == "*"
    }
    print("YES" if has_fleet(stars) else "NO")
