# Tries every rectangle against every ship.
rows, columns, count = map(int, input().split())
ships = [list(map(int, input().split())) for _ in range(count)]


def is_clear(r1: int, c1: int, r2: int, c2: int) -> bool:
    for top, left, bottom, right in ships:
        is_near_rows = r1 <= bottom + 1 and top <= r2 + 1
        if is_near_rows and c1 <= right + 1 and left <= c2 + 1:
            return False
    return True


best = 0
for r1 in range(1, rows + 1):
    for c1 in range(1, columns + 1):
        for r2 in range(r1, rows + 1):
            for c2 in range(c1, columns + 1):
                if is_clear(r1, c1, r2, c2):
                    area = (r2 - r1 + 1) * (c2 - c1 + 1)
                    best = max(best, area)
print(best)
