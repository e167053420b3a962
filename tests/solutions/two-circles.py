# Checks the three triangle inequalities, with a square root.
from math import sqrt

x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())
d = sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2))
if d <= r1 + r2 and r1 <= d + r2 and r2 <= d + r1:
    print("YES")
else:
    print("NO")
