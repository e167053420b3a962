n, m, k = map(int, input().split())
lengths = sorted(map(int, input().split()), reverse=True)
# The ship cells that each line still lacks.
row_need = list(map(int, input().split()))
column_need = list(map(int, input().split()))
clues = [input().strip() for _ in range(n)]
field = [["."] * m for _ in range(n)]
shown = [(r, c) for r in range(n) for c in range(m) if clues[r][c] not in ".o"]


def allowed(place, ends):
    pieces = "@" if len(place) == 1 else ends[0] + "+" * (len(place) - 2) + ends[1]
    return all(clues[r][c] in ".#" + piece for (r, c), piece in zip(place, pieces))


def fits(place):
    (top, left), (bottom, right) = place[0], place[-1]
    height, width = bottom - top + 1, right - left + 1
    return all(row_need[r] >= width and column_need[c] >= height for r, c in place)


def touch(a, b):
    (top, left), (bottom, right) = a[0], a[-1]
    rows_meet = top <= b[-1][0] + 1 and b[0][0] <= bottom + 1
    return rows_meet and left <= b[-1][1] + 1 and b[0][1] <= right + 1


def draw(place, symbol, change):
    for r, c in place:
        field[r][c] = symbol
        row_need[r] += change
        column_need[c] += change


# Look ahead: only the cells of these places can still become ship cells.
def hopeless(places):
    cells = {cell for place in places for cell in place}
    if any(field[r][c] == "." and (r, c) not in cells for r, c in shown):
        return True
    rows, columns = [r for r, c in cells], [c for r, c in cells]
    if any(rows.count(r) < row_need[r] for r in range(n)):
        return True
    return any(columns.count(c) < column_need[c] for c in range(m))


def search(ship, places):
    longest = lengths[ship] if ship < k else 0
    places = [place for place in places if len(place) <= longest and fits(place)]
    if hopeless(places):
        return False
    if ship == k:
        return True
    for i, place in enumerate(places):
        if len(place) < longest:
            break
        draw(place, "#", -1)
        # Only the later places go on, so equal ships are tried in one order.
        later = [other for other in places[i + 1 :] if not touch(place, other)]
        if search(ship + 1, later):
            return True
        draw(place, ".", +1)
    return False  # No place is left for this ship.


# Every place that the clues allow, longest first.
places = []
for length in sorted(set(lengths), reverse=True):
    for r in range(n):
        for c in range(m):
            across = [(r, c + i) for i in range(length)]
            down = [(r + i, c) for i in range(length)]
            if c + length <= m and allowed(across, "<>"):
                places.append(across)
            if length > 1 and r + length <= n and allowed(down, "^v"):
                places.append(down)

search(0, places)
for row in field:
    print("".join(row))
