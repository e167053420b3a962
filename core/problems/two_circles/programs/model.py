x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())

# Squares are whole numbers, so nothing is rounded.
distance_squared = (x1 - x2) ** 2 + (y1 - y2) ** 2
apart = distance_squared > (r1 + r2) ** 2
# One circle may lie inside the other without touching it.
nested = distance_squared < (r1 - r2) ** 2
print("NO" if apart or nested else "YES")
