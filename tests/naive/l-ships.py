# Tries every ship at every cell, and rubs out those that fit.
def l_cells(row: int, column: int, arm: int, way: int) -> set:
    down, right = [(1, 1), (1, -1), (-1, 1), (-1, -1)][way]
    cells = set()
    for i in range(arm):
        cells.add((row + i * down, column))
        cells.add((row, column + i * right))
    return cells


def stars_around(ship: set, stars: set) -> set:
    found = set()
    for row, column in ship:
        for r in (row - 1, row, row + 1):
            for c in (column - 1, column, column + 1):
                if (r, c) in stars:
                    found.add((r, c))
    return found


for _ in range(int(input())):
    n, m = map(int, input().split())
    stars = set()
    for row in range(n):
        line = input()
        for column in range(m):
            if line[column] == "*":
                stars.add((row, column))

    sizes = []
    for row, column in list(stars):
        for arm in (1, 2, 3, 4):
            for way in range(4):
                ship = l_cells(row, column, arm, way)
                if stars_around(ship, stars) == ship:
                    stars -= ship
                    sizes.append(len(ship))
    if stars:
        print("NO")
    else:
        print("YES")
        print(*sorted(sizes))
