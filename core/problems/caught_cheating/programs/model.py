cells, ships, length = map(int, input().split())
count = int(input())
shots = list(map(int, input().split()))


# How many ships fit between two walls. Each takes its own
# cells and one more, which may be the right wall.
def room_between(left: int, right: int) -> int:
    return (right - left) // (length + 1)


# Begin after the last shot. The walls are the misses and
# the row's two ends, and each knows its neighbours.
walls = [0] + sorted(shots) + [cells + 1]
before = [0] * (cells + 2)
after = [0] * (cells + 2)
room = 0
for left, right in zip(walls, walls[1:]):
    after[left], before[right] = right, left
    room += room_between(left, right)

# Take the shots back until the ships fit again.
caught = -1
while shots and room < ships:
    caught = len(shots)
    cell = shots.pop()
    left, right = before[cell], after[cell]
    after[left], before[right] = right, left
    # The two gaps beside the shot become one.
    room -= room_between(left, cell)
    room -= room_between(cell, right)
    room += room_between(left, right)
print(caught)
