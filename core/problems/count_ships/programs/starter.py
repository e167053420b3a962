rows, columns = map(int, input().split())
# A cell is field[row][column], counted from 0.
field = [input().strip() for _ in range(rows)]

# TODO: count the ships, and print their number.
