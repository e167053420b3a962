import sys

FLEET = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]


def is_legal(board: list[str]) -> bool:
    stars = {
        (row, column)
        for row in range(10)
        for column in range(10)
        if board[row][column] == "*"
    }
    sizes = []
    for row, column in sorted(stars):
        # Two stars on a diagonal mean a bend or a contact.
        for side in (-1, 1):
            if (row + 1, column + side) in stars:
                return False

        # Measure each ship once, from its top left cell.
        above, left = (row - 1, column), (row, column - 1)
        if above in stars or left in stars:
            continue
        height = width = 1
        while (row + height, column) in stars:
            height += 1
        while (row, column + width) in stars:
            width += 1
        sizes.append(max(height, width))
    return sorted(sizes) == FLEET


# Reading by words skips the blank lines between boards.
words = sys.stdin.read().split()
for number in range(int(words[0])):
    board = words[1 + 10 * number : 11 + 10 * number]
    print("YES" if is_legal(board) else "NO")
