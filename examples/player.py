"""A player for `plytree audit 'exec:python3 examples/player.py'`: win, else block, else the best cell."""
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
for request in sys.stdin:  # such as "X../.O./... X"
    board, me = request.replace("/", "").split()
    free = [cell for cell in (4, 0, 2, 6, 8, 1, 3, 5, 7) if board[cell] == "."]
    urgent = [cell for mark in (me, "O" if me == "X" else "X") for cell in free for line in LINES
              if cell in line and all(board[other] == mark for other in line if other != cell)]
    print((urgent + free)[0] + 1, flush=True)  # cells are numbered from 1; "b2" works too
