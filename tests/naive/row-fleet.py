# Lays out each fleet ship by ship, until one is too long.
n = int(input())


def cells_needed(k: int) -> int:
    cells = 0
    for length in range(1, k + 1):
        for _ in range(k - length + 1):
            cells += length + 1
    return cells - 1


k = 0
while cells_needed(k + 1) <= n:
    k += 1
print(k)
