# Lists every placement, one ship after another.
rows, columns = map(int, input().split())
field = [input().strip() for _ in range(rows)]
fleet = list(map(int, input().split()))
lengths = [i + 1 for i in range(4) for _ in range(fleet[i])]


# Each is (top, left, bottom, right).
def positions(length: int) -> list:
    found = set()
    for height, width in (1, length), (length, 1):
        for top in range(rows - height + 1):
            for left in range(columns - width + 1):
                bottom, right = top + height, left + width
                band = field[top:bottom]
                if all("o" not in r[left:right] for r in band):
                    found.add((top, left, bottom, right))
    return sorted(found)


def are_apart(a: tuple, b: tuple) -> bool:
    by_rows = a[2] < b[0] or b[2] < a[0]
    return by_rows or a[3] < b[1] or b[3] < a[1]


def count(placed: list) -> int:
    i = len(placed)
    if i == len(lengths):
        return 1
    # Equal ships go in order, so that each way is counted once.
    is_repeat = i > 0 and lengths[i - 1] == lengths[i]
    ways = 0
    for ship in positions(lengths[i]):
        if is_repeat and ship < placed[-1]:
            continue
        if all(are_apart(ship, other) for other in placed):
            ways += count(placed + [ship])
    return ways


print(count([]))
