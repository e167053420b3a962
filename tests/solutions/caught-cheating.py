# Searches for the shot, and packs the ships for each try.
n, k, a = map(int, input().split())
m = int(input())
shots = list(map(int, input().split()))


def fits(misses: int) -> bool:
    missed = set(shots[:misses])
    ships = free = 0
    for cell in range(1, n + 1):
        free = 0 if cell in missed else free + 1
        if free == a:
            ships += 1
            free = -1
    return ships >= k


left, right = 1, m
answer = -1
while left <= right:
    middle = (left + right) // 2
    if fits(middle):
        left = middle + 1
    else:
        answer = middle
        right = middle - 1
print(answer)
