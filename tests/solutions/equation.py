# Tries every x.
text = input()
for x in range(-9, 19):
    a, b, c = (x if s == "x" else int(s) for s in text[::2])
    if (a + b if text[1] == "+" else a - b) == c:
        print(x)
