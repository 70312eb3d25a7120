"""Long work as a generator that reports how far it has got, so that a page can show that or abandon it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

# Yields the fraction that is done, and returns the result.
Steps: TypeAlias = Generator[float, None, Result]


def completed(steps: Generator[object, None, Result]) -> Result:
    """The result, after running the work to its end."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result
