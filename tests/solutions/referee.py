# Numbers the ships, and counts the whole cells of each.
rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]

ship_at = [[-1] * columns for _ in range(rows)]
whole = []
for y in range(0, rows):
    for x in range(0, columns):
        if field[y][x] != "*":
            continue
        if y > 0 and field[y - 1][x] == "*":
            ship_at[y][x] = ship_at[y - 1][x]
        elif x > 0 and field[y][x - 1] == "*":
            ship_at[y][x] = ship_at[y][x - 1]
        else:
            ship_at[y][x] = len(whole)
            whole.append(0)
        whole[ship_at[y][x]] += 1

for _ in range(int(input())):
    row, column = map(int, input().split())
    ship = ship_at[row - 1][column - 1]
    if ship < 0:
        print("miss")
    else:
        whole[ship] -= 1
        print("hit" if whole[ship] > 0 else "sunk")
