side, length = map(int, input().split())
field = [input().strip() for _ in range(side)]

# TODO
