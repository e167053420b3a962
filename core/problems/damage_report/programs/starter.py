rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]

# TODO
