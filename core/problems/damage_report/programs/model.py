from collections import deque

rows, columns = map(int, input().split())
# One list, with water all round, needs no checks of bounds.
width = columns + 1
cells = ["-"] * width
for _ in range(rows):
    cells += input().strip() + "-"
cells += "-" * width


def flood(start: int) -> set[str]:
    """Turns a ship to water. Returns its letters."""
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
