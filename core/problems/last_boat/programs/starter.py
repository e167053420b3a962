rows, columns = map(int, input().split())
# field[row][column] is * for a ship and . for water.
# Rows and columns count from 0.
field = [input().strip() for _ in range(rows)]

# TODO: print the number of cells where the boat fits.
