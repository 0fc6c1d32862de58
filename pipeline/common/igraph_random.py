"""igraph has one random generator per process, which concurrent steps must not share."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager

lazy import igraph

_generator_lock = threading.Lock()


@contextmanager
def use_generator(generator: random.Random) -> Iterator[None]:
    """igraph draws from `generator` inside the block, and then from its default again."""
    with _generator_lock:
        igraph.set_random_number_generator(generator)
        try:
            yield
        finally:
            igraph.set_random_number_generator(random)
