# Fills each ship by recursion, too deep for a large one.
n, m = map(int, input().split())
field = [list(input()) for _ in range(n)]


def letters(row: int, column: int) -> str:
    if not (0 <= row < n and 0 <= column < m):
        return ""
    found = field[row][column]
    if found == "-":
        return ""
    field[row][column] = "-"
    found += letters(row - 1, column) + letters(row + 1, column)
    found += letters(row, column - 1) + letters(row, column + 1)
    return found


intact = damaged = sunk = 0
for row in range(n):
    for column in range(m):
        ship = letters(row, column)
        if "S" in ship and "X" in ship:
            damaged += 1
        elif "S" in ship:
            intact += 1
        elif "X" in ship:
            sunk += 1
print(intact, damaged, sunk)
