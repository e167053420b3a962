# For each shot, finds its ship anew among all the ship cells.
rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]
cells = [
    (row + 1, column + 1)
    for row in range(rows)
    for column in range(columns)
    if field[row][column] == "*"
]

shots = []
for _ in range(int(input())):
    shot = tuple(map(int, input().split()))
    shots.append(shot)
    if shot not in cells:
        print("miss")
        continue
    ship = [shot]
    for row, column in ship:
        for cell in cells:
            steps = abs(cell[0] - row) + abs(cell[1] - column)
            if steps == 1 and cell not in ship:
                ship.append(cell)
    is_sunk = all(cell in shots for cell in ship)
    print("sunk" if is_sunk else "hit")
