x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())

distance_squared = (x1 - x2) ** 2 + (y1 - y2) ** 2
apart = distance_squared > (r1 + r2) ** 2
nested = distance_squared < (r1 - r2) ** 2
print("NO" if apart or nested else "YES")
