# Tries every x that two digits can give.
text = input()

for x in range(-9, 19):
    a, b, c = [x if s == "x" else int(s) for s in text[::2]]
    if text[1] == "+" and a + b == c:
        print(x)
    if text[1] == "-" and a - b == c:
        print(x)
