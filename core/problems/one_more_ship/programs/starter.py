rows, columns, count = map(int, input().split())
# A ship starts at its top left cell, counted from 1.
# The letter is V if it goes down, and H if across.
ships = []
for _ in range(count):
    *numbers, letter = input().split()
    column, row, size = map(int, numbers)
    ships.append((column, row, size, letter))
# The length of the new ship, K.
length = int(input())

# TODO: print the number of ways to place the new ship.
