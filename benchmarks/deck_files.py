"""The share of card lines resolved in a folder of deck files, and the time of a full batch.

YGO_HOME=<a synced home> python -m benchmarks.deck_files [FOLDER]
"""

import json
import os
import sys
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import django

DECKS = Path(__file__).parents[2] / "shared" / "decks"
_RUNS = 5


def main(folder: Path = DECKS) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ygo_site.settings")
    os.environ["YGO_THROTTLE"] = "off"
    django.setup()
    from cards.encodings import decode_text
    from decks.files import read_deck, write_deck
    from rules.registry import regulation_for

    files = [path.read_bytes() for path in sorted(folder.glob("*/*"))]
    _print_share_resolved(files)
    _print_batch_time("as they are", list(map(decode_text, files)))
    regulation = regulation_for("tcg")
    lists = [write_deck(read_deck(data, regulation).deck, "text").output for data in files]
    _print_batch_time("as text lists", lists)


def _print_share_resolved(files: list[bytes]) -> None:
    from decks.files import DeckReader
    from engine.errors import InputError
    from rules.registry import regulation_for

    reader = DeckReader(regulation_for("tcg"))
    cards = whole = refused = 0
    misses: Counter[str] = Counter()
    for data in files:
        try:
            imported = reader.read(data)
        except InputError:
            refused += 1
            continue
        cards += len(list(imported.deck))
        whole += not imported.unresolved
        for unknown in imported.unresolved:
            cause = "A near match is offered." if unknown.near else unknown.explanation
            misses[cause or "Nothing is known of it."] += unknown.copies
    resolved = cards - misses.total()
    print(f"{len(files):,} files: {refused:,} refused, {whole:,} with every card resolved")
    print(f"{resolved:,} of {cards:,} card lines resolved ({resolved / cards:.2%}). The rest:")
    for cause, count in misses.most_common():
        print(f"{count:6,}  {cause}")


def _print_batch_time(kind: str, texts: list[str]) -> None:
    from django.test import Client

    from decks.files import MAX_DECKS

    decks = list(islice(cycle(texts), MAX_DECKS))
    body = json.dumps({"format": "tcg", "decks": decks})
    client = Client(headers={"host": "127.0.0.1"})
    clock, processor = [], []
    for _ in range(_RUNS):
        started = time.perf_counter(), time.process_time()
        response = client.post("/api/v1/validate/batch/", body, "application/json")
        clock.append(time.perf_counter() - started[0])
        processor.append(time.process_time() - started[1])
        assert response.status_code == 200, response.content
    print(
        f"{MAX_DECKS:,} decks in one batch, {kind}, median of {_RUNS}: "
        f"{median(clock):.2f} s, of which {median(processor):.2f} s on the processor"
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
