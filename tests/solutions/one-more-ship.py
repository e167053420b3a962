# Lists the taken cells, which short ships keep few.
rows, columns, count = map(int, input().split())
in_row, in_column = {}, {}
for _ in range(count):
    *numbers, letter = input().split()
    x, y, size = map(int, numbers)
    right = x + size if letter == "H" else x + 1
    bottom = y + size if letter == "V" else y + 1
    for row in range(max(y - 1, 1), min(bottom, rows) + 1):
        for column in range(x - 1, right + 1):
            if 1 <= column and column <= columns:
                in_row.setdefault(row, []).append(column)
                in_column.setdefault(column, []).append(row)
k = int(input())


def ways(lines: int, cells: int, taken: dict) -> int:
    total = (lines - len(taken)) * max(cells - k + 1, 0)
    for walls in taken.values():
        previous = 0
        for wall in sorted(walls) + [cells + 1]:
            if wall - previous > k:
                total += wall - previous - k
            previous = wall
    return total


across = ways(rows, columns, in_row)
down = ways(columns, rows, in_column)
print(across if k == 1 else across + down)
