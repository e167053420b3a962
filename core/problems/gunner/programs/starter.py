# Fires at a cell, counted from 1, and returns the reply:
# miss, hit, sunk, or win for the last ship.
def shoot(row: int, column: int) -> str:
    # Without the flush, the judge does not get the shot.
    print(row, column, flush=True)
    return input()


def play() -> None:
    # TODO: use the replies, to win in fewer shots.
    for row in range(1, 11):
        for column in range(1, 11):
            if shoot(row, column) == "win":
                return


games = int(input())
for _ in range(games):
    play()
