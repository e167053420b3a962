# The length of the row, n, which may have 19 digits.
cells = int(input())

# TODO: print the largest k whose fleet fits in the row.
