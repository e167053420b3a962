ROWS = 10
COLUMNS = 10

# shots[row][column] is the round in which that cell is shot.
shots = [list(map(int, input().split())) for _ in range(ROWS)]

# TODO: print a fleet that lasts longest, in . and #.
