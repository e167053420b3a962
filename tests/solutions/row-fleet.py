# Searches up to n, which Python's numbers allow.
n = int(input())
left, right = 0, n
while left < right:
    k = (left + right + 1) // 2
    if (k**3 + 6 * k**2 + 5 * k) // 6 - 1 <= n:
        left = k
    else:
        right = k - 1
print(left)
