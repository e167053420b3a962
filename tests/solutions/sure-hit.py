# Finds the gaps, then shoots until too little room is left.
n, a, b, k = map(int, input().split())
row = input() + "1"
gaps = []
room = left = 0
for right in range(0, n + 1):
    if row[right] == "1":
        if right - left >= b:
            gaps.append((left, right))
            room += (right - left) // b
        left = right + 1

shots = []
for left, right in gaps:
    for cell in range(left + b, right + 1, b):
        if room >= a:
            shots.append(cell)
            room -= 1
print(len(shots))
print(*shots)
