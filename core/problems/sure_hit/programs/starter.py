cells, ships, length, misses = map(int, input().split())
row = input().strip()

# TODO
