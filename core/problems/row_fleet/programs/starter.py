cells = int(input())

# TODO
