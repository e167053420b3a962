SIZE = 10

shots = [list(map(int, input().split())) for _ in range(SIZE)]

# TODO
