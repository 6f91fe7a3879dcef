"""A search works on arrays with one entry for each card of the index."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Mask: TypeAlias = NDArray[np.bool_]
Scores: TypeAlias = NDArray[np.int16]
"""Higher is better, and 0 is no match."""
Column: TypeAlias = NDArray[np.float32]
"""NaN where a card has no such number."""
Places: TypeAlias = NDArray[np.intp]


def code_units(text: str) -> NDArray[np.uint16]:
    return np.frombuffer(text.encode("utf-16-le", "surrogatepass"), np.uint16)
