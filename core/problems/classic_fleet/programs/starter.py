import sys

# Reading by words skips the blank lines between boards.
words = sys.stdin.read().split()
for number in range(int(words[0])):
    # board[row][column] is * for a ship and 0 for water.
    board = words[1 + 10 * number : 11 + 10 * number]

    # TODO: print YES if this board is legal, or else NO.
