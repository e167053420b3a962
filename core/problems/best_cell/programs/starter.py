# The side of the field, n, and the ship's length, k.
side, length = map(int, input().split())
# field[row][column] is # if surely empty, or else a dot.
field = [input().strip() for _ in range(side)]

# TODO: print the best cell's row and column, from 1.
