from collections import deque

rows, columns = map(int, input().split())
# The rows go in one list, with water all round, so there is
# no border to check. The cell below is width further on.
width = columns + 1
cells = ["-"] * width
for _ in range(rows):
    cells += input().strip() + "-"
cells += "-" * width


# Turns one ship to water, and notes which letters it had.
# A loop, as recursion would go too deep on a huge ship.
def flood(start: int) -> set[str]:
    letters = {cells[start]}
    cells[start] = "-"
    queue = deque([start])
    while queue:
        at = queue.popleft()
        for near in (at - 1, at + 1, at - width, at + width):
            if cells[near] != "-":
                letters.add(cells[near])
                cells[near] = "-"
                queue.append(near)
    return letters


# Any ship's cell that is still there starts a new ship.
intact = damaged = sunk = 0
for start, letter in enumerate(cells):
    if letter == "-":
        continue
    letters = flood(start)
    if "X" not in letters:
        intact += 1
    elif "S" in letters:
        damaged += 1
    else:
        sunk += 1
print(intact, damaged, sunk)
