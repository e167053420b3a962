# Deals random fleets until one covers the last shot.
import random

random.seed(1)
shots = [list(map(int, input().split())) for _ in range(10)]


def random_ship(length: int) -> list:
    line = random.randrange(10)
    start = random.randrange(11 - length)
    if random.randrange(2) == 0:
        return [(line, start + i) for i in range(length)]
    return [(start + i, line) for i in range(length)]


def touches(ship: list, fleet: list) -> bool:
    for row, column in ship:
        for r, c in fleet:
            if abs(r - row) <= 1 and abs(c - column) <= 1:
                return True
    return False


while True:
    fleet = []
    for length in (4, 3, 3, 2, 2, 2, 1, 1, 1, 1):
        ship = random_ship(length)
        while touches(ship, fleet):
            ship = random_ship(length)
        fleet += ship
    if max(shots[row][column] for row, column in fleet) == 100:
        break

for row in range(10):
    line = ""
    for column in range(10):
        line += "#" if (row, column) in fleet else "."
    print(line)
