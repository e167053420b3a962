field_count = int(input())
for _ in range(field_count):
    rows, columns = map(int, input().split())
    # field[row][column] is * for a ship and . for water.
    field = [input().strip() for _ in range(rows)]

    # TODO: print YES and the ships' sorted sizes, or NO.
