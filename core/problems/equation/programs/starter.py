# For 3-x=9, first is 3, operation is -, second is x and
# result is 9. They are characters, and not yet numbers.
first, operation, second, _, result = input().strip()

# TODO: find x and print it.
