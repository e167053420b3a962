rows, columns, count = map(int, input().split())
# Each is [r1, c1, r2, c2].
ships = [list(map(int, input().split())) for _ in range(count)]

# TODO: print the largest area of a new ship.
