# Fills through corners too, and checks each group's box.
import sys


def take(row: int, column: int) -> None:
    if row < 0 or row > 9 or column < 0 or column > 9:
        return
    if board[row][column] != "*":
        return
    board[row][column] = "0"
    rows.append(row)
    columns.append(column)
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            take(row + down, column + right)


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    board = [list(next(words)) for _ in range(10)]
    count = [0] * 101
    legal = True
    for row in range(0, 10):
        for column in range(0, 10):
            rows, columns = [], []
            take(row, column)
            if not rows:
                continue
            height = max(rows) - min(rows) + 1
            width = max(columns) - min(columns) + 1
            if height > 1 and width > 1 or len(rows) > 4:
                legal = False
            count[len(rows)] += 1
    for size in range(1, 5):
        if count[size] != 5 - size:
            legal = False
    print("YES" if legal else "NO")
