import sys

ROWS = 10
COLUMNS = 10

# Reading by words skips the blank lines between boards.
words = sys.stdin.read().split()
for number in range(int(words[0])):
    first = 1 + ROWS * number
    # board[row][column] is * for a ship and 0 for water.
    board = words[first : first + ROWS]

    # TODO: print YES if this board is legal, or else NO.
