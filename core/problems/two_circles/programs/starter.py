# Each circle is its centre, x and y, and its radius, r.
x1, y1, r1 = map(int, input().split())
x2, y2, r2 = map(int, input().split())

# TODO: print YES if the circles share a point, or else NO.
