cells, ships, length = map(int, input().split())
count = int(input())
shots = list(map(int, input().split()))

# TODO
