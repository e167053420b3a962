first, operation, second, _, result = input().strip()

# The equation is first + sign * second = result.
sign = 1 if operation == "+" else -1
if first == "x":
    x = int(result) - sign * int(second)
elif second == "x":
    # Dividing by 1 or -1 is the same as multiplying.
    x = sign * (int(result) - int(first))
else:
    x = int(first) + sign * int(second)
print(x)
