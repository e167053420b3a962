import sys

words = sys.stdin.read().split()
for number in range(int(words[0])):
    board = words[1 + 10 * number : 11 + 10 * number]

    # TODO
