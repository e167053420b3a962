# The new ship, row by row: # is one of its cells.
SHIP = ["###", ".#."]

rows, columns = map(int, input().split())
# field[row][column] is * for a ship and . for water.
# Rows and columns count from 0.
field = [input().strip() for _ in range(rows)]

# TODO: print the number of placements of the ship.
