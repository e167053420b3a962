n, m, k = map(int, input().split())
lengths = sorted(map(int, input().split()), reverse=True)
# The ship cells that each line still lacks.
row_need = list(map(int, input().split()))
column_need = list(map(int, input().split()))
clues = [input().strip() for _ in range(n)]
field = [["."] * m for _ in range(n)]
board = [(r, c) for r in range(n) for c in range(m)]
shown = [(r, c) for r, c in board if clues[r][c] not in ".o"]

# A place is a list of a ship's cells, from its top left.
Place = list[tuple[int, int]]


def allowed(place: Place, ends: str) -> bool:
    pieces = "@"
    if len(place) > 1:
        pieces = ends[0] + "+" * (len(place) - 2) + ends[1]
    for (r, c), piece in zip(place, pieces):
        if clues[r][c] not in ".#" + piece:
            return False
    return True


def fits(place: Place) -> bool:
    (top, left), (bottom, right) = place[0], place[-1]
    height, width = bottom - top + 1, right - left + 1
    for r, c in place:
        if row_need[r] < width or column_need[c] < height:
            return False
    return True


def touch(a: Place, b: Place) -> bool:
    (top, left), (bottom, right) = a[0], a[-1]
    if b[-1][0] < top - 1 or b[0][0] > bottom + 1:
        return False
    return b[-1][1] >= left - 1 and b[0][1] <= right + 1


def draw(place: Place, symbol: str, change: int) -> None:
    for r, c in place:
        field[r][c] = symbol
        row_need[r] += change
        column_need[c] += change


# Look ahead: only the cells of these places
# can still become ship cells.
def hopeless(places: list[Place]) -> bool:
    cells = {cell for place in places for cell in place}
    for r, c in shown:
        if field[r][c] == "." and (r, c) not in cells:
            return True
    in_row, in_column = [0] * n, [0] * m
    for r, c in cells:
        in_row[r] += 1
        in_column[c] += 1
    if any(in_row[r] < row_need[r] for r in range(n)):
        return True
    return any(in_column[c] < column_need[c] for c in range(m))


def search(ship: int, given: list[Place]) -> bool:
    longest = lengths[ship] if ship < k else 0
    places = [p for p in given if len(p) <= longest and fits(p)]
    if hopeless(places):
        return False
    if ship == k:
        return True
    for i, place in enumerate(places):
        if len(place) < longest:
            break
        draw(place, "#", -1)
        # Only the later places go on, so equal ships
        # are tried in one order.
        later = places[i + 1 :]
        apart = [p for p in later if not touch(place, p)]
        if search(ship + 1, apart):
            return True
        draw(place, ".", +1)
    return False  # No place is left for this ship.


# Every place that the clues allow, longest first.
places = []
for length in sorted(set(lengths), reverse=True):
    for r, c in board:
        across = [(r, c + i) for i in range(length)]
        if c + length <= m and allowed(across, "<>"):
            places.append(across)
        down = [(r + i, c) for i in range(length)]
        if 1 < length <= n - r and allowed(down, "^v"):
            places.append(down)

search(0, places)
for row in field:
    print("".join(row))
