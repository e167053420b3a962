# Collects stars that touch in any way, and measures each group.
def collect(board: list, row: int, column: int) -> list:
    if not (0 <= row < 10 and 0 <= column < 10):
        return []
    if board[row][column] != "*":
        return []
    board[row][column] = "0"
    cells = [(row, column)]
    for r in (row - 1, row, row + 1):
        for c in (column - 1, column, column + 1):
            cells += collect(board, r, c)
    return cells


for number in range(int(input())):
    if number > 0:
        input()
    board = [list(input()) for _ in range(10)]
    sizes = []
    straight = True
    for row in range(10):
        for column in range(10):
            cells = collect(board, row, column)
            if cells:
                sizes.append(len(cells))
            rows = {r for r, _ in cells}
            columns = {c for _, c in cells}
            if len(rows) > 1 and len(columns) > 1:
                straight = False
    sizes.sort()
    if straight and sizes == [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]:
        print("YES")
    else:
        print("NO")
