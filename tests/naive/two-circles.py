# Takes the square root, and compares real numbers.
x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())

distance = ((x1 - x2) ** 2 + (y1 - y2) ** 2) ** 0.5
if abs(r1 - r2) <= distance <= r1 + r2:
    print("YES")
else:
    print("NO")
