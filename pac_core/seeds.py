"""Random numbers from a seed, with no global state."""

import numpy as np

from pac_core import checks

__all__ = ["generator"]


def generator(seed: int | np.random.Generator, *branch: int) -> np.random.Generator:
    """`seed` itself if it is a generator already, or else a new one that starts from it.

    Each `branch` of whole numbers gives a stream of its own. The streams are those of `default_rng`, which is
    not called because it would load all of `numpy.random`.
    """
    if isinstance(seed, np.random.Generator):
        return seed
    return np.random.Generator(np.random.PCG64([checks.whole("seed", seed), *branch]))
