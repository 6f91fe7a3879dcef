"""Cards of the starter set, by code."""

import json

from decks.library.samples import FOLDER

BLUE_EYES = 89631139
DARK_MAGICIAN = 46986414
ASH_BLOSSOM = 14558127
POT_OF_GREED = 55144522
UNKNOWN = 1234

LEGAL = json.loads((FOLDER / "tcg.json").read_bytes())
MARKUP = "\"'></title><img src=x onerror=alert(1)>"
