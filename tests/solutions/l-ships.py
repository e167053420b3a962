# Fills through corners too, and looks for each group's bend.
def is_ship(group: set[tuple[int, int]]) -> bool:
    arm = len(group) // 2
    for row, column in group if len(group) <= 7 else ():
        for down, right in (1, 1), (1, -1), (-1, 1), (-1, -1):
            ship = {(row, column)}
            for i in range(1, arm + 1):
                ship.add((row + i * down, column))
                ship.add((row, column + i * right))
            if ship == group:
                return True
    return False


def take(row: int, column: int) -> set[tuple[int, int]]:
    group = {(row, column)}
    field[row][column] = "."
    for r in range(max(row - 1, 0), min(row + 2, rows)):
        for c in range(column - 1, column + 2):
            if 0 <= c and c < columns and field[r][c] == "*":
                group |= take(r, c)
    return group


for _ in range(int(input())):
    rows, columns = map(int, input().split())
    field = [list(input()) for _ in range(rows)]
    sizes = []
    legal = True
    for row in range(0, rows):
        for column in range(0, columns):
            if field[row][column] == "*":
                group = take(row, column)
                legal = legal and is_ship(group)
                sizes.append(len(group))
    print("YES" if legal else "NO")
    if legal:
        print(*sorted(sizes))
