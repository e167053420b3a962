first, operation, second, _, result = input().strip()

# TODO
