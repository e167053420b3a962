# The numbers n, k and a of the statement, and then m.
cells, ships, length = map(int, input().split())
count = int(input())
# The cells that are shot, in order. Cells count from 1.
shots = list(map(int, input().split()))

# TODO: print the first shot that proves a lie, or -1.
