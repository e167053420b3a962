rows, columns, count = map(int, input().split())
ships = []
for _ in range(count):
    *numbers, letter = input().split()
    column, row, size = map(int, numbers)
    ships.append((column, row, size, letter))
length = int(input())

# TODO
