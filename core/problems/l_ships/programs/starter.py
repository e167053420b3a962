field_count = int(input())
for _ in range(field_count):
    rows, columns = map(int, input().split())
    field = [input().strip() for _ in range(rows)]

    # TODO
