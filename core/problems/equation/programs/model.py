first, operation, second, _, result = input().strip()

sign = 1 if operation == "+" else -1
if first == "x":
    x = int(result) - sign * int(second)
elif second == "x":
    x = sign * (int(result) - int(first))
else:
    x = int(first) + sign * int(second)
print(x)
