# Places all the ships afresh after each shot.
n, k, a = map(int, input().split())
m = int(input())
shots = list(map(int, input().split()))

missed = [False] * n
answer = -1
for number in range(m):
    missed[shots[number] - 1] = True
    ships = start = 0
    while start + a <= n:
        if any(missed[start : start + a]):
            start += 1
        else:
            ships += 1
            start += a + 1
    if ships < k:
        answer = number + 1
        break
print(answer)
