"""Finds a phrase in the cards' text."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from cards.search.arrays import Mask, code_units

_BUCKETS = 2039
_BATCH = 1024
_IGNORED = re.compile('[\u0300-\u036f"“”„«»「」]')


class Texts:
    """Keeps, for each hash of three letters, a bit for every text that holds them.

    Only the texts with all of a phrase's hashes then need reading.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = np.array([comparable(text) for text in texts], object)
        batches = (
            self._texts[start : start + _BATCH] for start in range(0, len(self._texts) + 1, _BATCH)
        )
        self._holders = np.hstack([_holders(batch) for batch in batches])

    def containing(self, phrase: str) -> Mask:
        phrase = comparable(phrase)
        bits = np.bitwise_and.reduce(self._holders[_trigrams(code_units(phrase))])
        found = np.unpackbits(bits, count=len(self._texts)).view(np.bool_)
        found[found] = [phrase in text for text in self._texts[found].tolist()]
        return found


def comparable(text: str) -> str:
    """Without case, accents or quotes, so that a phrase can run through a card's name."""
    letters = _IGNORED.sub("", unicodedata.normalize("NFKD", text.replace("’", "'")).casefold())
    return " ".join(unicodedata.normalize("NFC", letters).split())


def _holders(texts: NDArray[np.object_]) -> NDArray[np.uint8]:
    holders = np.zeros((_BUCKETS, len(texts)), np.bool_)
    letters = [code_units(text) for text in texts]
    if letters:
        hashes = _trigrams(np.concatenate(letters))
        owners = np.repeat(np.arange(len(texts)), list(map(len, letters)))
        holders[hashes, owners[: len(hashes)]] = True
    return np.packbits(holders, axis=1)


def _trigrams(letters: NDArray[np.uint16]) -> NDArray[np.int64]:
    wide = letters.astype(np.int64)
    return (wide[:-2] * 66_049 + wide[1:-1] * 257 + wide[2:]) % _BUCKETS
