"""Seeded stand-ins for the system's entropy. The generators that draw on it stay as they are."""

import os
import random
import sys
from typing import Any

# Above any real id, so that a program that signals itself cannot hit another process.
FIRST_PID = 2**30

_seed = random.Random.seed


class Entropy:
    """One game's supply of random bytes."""

    def __init__(self) -> None:
        self.source = random.Random()
        self.seed = 0

    def install(self) -> None:
        setattr(os, "urandom", self.bytes)
        setattr(os, "getrandom", lambda size, flags=0: self.bytes(size))
        setattr(os, "getpid", lambda: FIRST_PID + self.seed % FIRST_PID)
        # SystemRandom, secrets and numpy all draw through this.
        setattr(random, "_urandom", self.bytes)
        setattr(random.Random, "seed", _seed_generator)
        setattr(random, "seed", getattr(random, "_inst").seed)

    def reset(self, seed: int) -> None:
        self.seed = seed
        self.source = random.Random(seed)
        random.seed()
        self.seed_numpy()

    def seed_numpy(self) -> None:
        """Its generator is seeded when it is imported, which is only in the first game."""
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(self.seed % 2**32)

    def bytes(self, size: int) -> bytes:
        return self.source.getrandbits(8 * size + 8).to_bytes(size + 1, "little")[:size]


entropy = Entropy()


# pylint: disable-next=invalid-name
def _seed_generator(generator: random.Random, a: Any = None, version: int = 2) -> None:
    """With no seed, the real method would ask the system directly."""
    _seed(generator, entropy.source.getrandbits(64) if a is None else a, version)
