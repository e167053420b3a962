rows, columns = map(int, input().split())
# field[row][column] is - for water, S for a ship's
# intact cell and X for a hit one.
field = [input().strip() for _ in range(rows)]

# TODO: print how many ships are intact, damaged and sunk.
