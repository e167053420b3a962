# The allowed shapes.
SHAPES = [
    ["#"],
    ["##", "#."],
    ["###", "#..", "#.."],
    ["####", "#...", "#...", "#..."],
]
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


ALLOWED = {turn for shape in SHAPES for turn in turns_of(shape)}


def read_stars() -> set[Cell]:
    rows, columns = map(int, input().split())
    field = [input().strip() for _ in range(rows)]
    return {
        (row, column)
        for row in range(rows)
        for column in range(columns)
        if field[row][column] == "*"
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
def solve(stars: set[Cell]) -> None:
    sizes = []
    for first in sorted(stars):
        if first not in stars:
            continue
        group = take_group(first, stars)
        is_ship = outline_of(group) in ALLOWED
        is_free = CORNERS_MAY_TOUCH or not touches(group, stars)
        if not is_ship or not is_free:
            print("NO")
            return
        sizes.append(len(group))
    print("YES")
    print(*sorted(sizes))


for _ in range(int(input())):
    solve(read_stars())
