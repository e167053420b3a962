rows, columns = map(int, input().split())
# Each row is a list, so that its cells can be changed.
field = [list(input().strip()) for _ in range(rows)]

for _ in range(int(input())):
    row, column = map(int, input().split())
    # The input counts from 1, and the field from 0.
    row, column = row - 1, column - 1

    # TODO: print miss, hit or sunk for this shot.
