Cell = tuple[int, int]

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
LONGEST_ARM = 4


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


# A ship runs along two sides of a square, from one corner.
def is_ship(group: list[Cell]) -> bool:
    rows = {row for row, _ in group}
    columns = {column for _, column in group}
    height, width = len(rows), len(columns)
    if height != width or height > LONGEST_ARM:
        return False
    return any(
        all(r == row or c == column for r, c in group)
        for row in (min(rows), max(rows))
        for column in (min(columns), max(columns))
    )


# The group is already removed, so any star at its corner
# belongs to another ship.
def touches(group: list[Cell], stars: set[Cell]) -> bool:
    return any(
        (row + down, column + right) in stars
        for row, column in group
        for down, right in CORNERS
    )


def solve(stars: set[Cell]) -> None:
    sizes = []
    while stars:
        # The least pair is the first star in reading order.
        group = take_group(min(stars), stars)
        if not is_ship(group) or touches(group, stars):
            print("NO")
            return
        sizes.append(len(group))
    print("YES")
    print(*sorted(sizes))


for _ in range(int(input())):
    solve(read_stars())
