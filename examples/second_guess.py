"""Expects the opponent to counter its last move, and counters that."""

import sys

NEXT = {"R": "S", "P": "R", "S": "P"}

sys.stdin.readline()  # start ROUNDS SEED
print("R", flush=True)
for line in sys.stdin:
    own, other = line.split()[:2]
    print(NEXT[own], flush=True)
