n, m, k = map(int, input().split())
lengths = list(map(int, input().split()))
row_sums = list(map(int, input().split()))
column_sums = list(map(int, input().split()))
# clues[row][column] is one of . o # @ < > ^ v +
clues = [input().strip() for _ in range(n)]

# TODO: print n rows, with # for a ship and . for water.
