cells, ships, length = map(int, input().split())
count = int(input())
shots = list(map(int, input().split()))
# For each cell, the number of its shot. The cells beyond
# both ends are walls from the start.
shot_at = [0] + [count + 1] * cells + [0]
for number, cell in enumerate(shots, 1):
    shot_at[cell] = number


def room_after(misses: int) -> int:
    room = left = 0
    for right, number in enumerate(shot_at):
        if number <= misses:
            room += (right - left) // (length + 1)
            left = right
    return room


believable, caught = 0, count + 1
while caught - believable > 1:
    middle = (believable + caught) // 2
    if room_after(middle) >= ships:
        believable = middle
    else:
        caught = middle
print(caught if caught <= count else -1)
