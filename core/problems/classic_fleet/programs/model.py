import sys

FLEET = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]


def is_legal(board: list[str]) -> bool:
    stars = {
        (row, column)
        for row in range(10)
        for column in range(10)
        if board[row][column] == "*"
    }
    # A bend, too, puts two stars on a diagonal.
    for row, column in stars:
        for side in (-1, 1):
            if (row + 1, column + side) in stars:
                return False

    sizes = []
    for row, column in stars:
        if {(row - 1, column), (row, column - 1)} & stars:
            continue
        height = width = 1
        while (row + height, column) in stars:
            height += 1
        while (row, column + width) in stars:
            width += 1
        sizes.append(max(height, width))
    return sorted(sizes) == FLEET


words = sys.stdin.read().split()
for number in range(int(words[0])):
    board = words[1 + 10 * number : 11 + 10 * number]
    print("YES" if is_legal(board) else "NO")
