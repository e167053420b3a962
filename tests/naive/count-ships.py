# Gives each ship cell a number of its own, and copies the
# smaller of two neighbours' numbers until nothing changes.
rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]
cells = [
    (row, column)
    for row in range(rows)
    for column in range(columns)
    if field[row][column] == "*"
]

numbers = list(range(len(cells)))
has_changed = True
while has_changed:
    has_changed = False
    for i, (r1, c1) in enumerate(cells):
        for j, (r2, c2) in enumerate(cells):
            is_beside = abs(r1 - r2) + abs(c1 - c2) == 1
            if is_beside and numbers[j] < numbers[i]:
                numbers[i] = numbers[j]
                has_changed = True
print(len(set(numbers)))
