# The numbers n, a, b and k of the statement.
cells, ships, length, misses = map(int, input().split())
# row[i] is the character 1 for a miss, or else 0.
row = input().strip()

# TODO: print the fewest shots needed, then their cells.
