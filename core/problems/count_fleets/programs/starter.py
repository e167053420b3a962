rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]
# The ships of 1, 2, 3 and 4 cells.
fleet = list(map(int, input().split()))

# TODO: print the number of ways to place the fleet.
