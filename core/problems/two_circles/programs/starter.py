x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())

# TODO
