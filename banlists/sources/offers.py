"""Stores the lists that a source offers, holding back any that looks broken."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from banlists.entries import Contents
from banlists.models import Banlist, State
from banlists.plausibility import doubt_size


@dataclass(frozen=True, slots=True)
class Offer:
    series: str
    effective: date
    contents: Contents
    rounded: bool = False
    damage: str = ""
    """Why its file could not be read, if it could not."""


def store_offers(
    offers: Sequence[Offer], *, synced_from: str, credit: str, whole_history: bool = False
) -> int:
    """Returns how many lists changed. Call it in a transaction.

    A version that is stored already keeps its state, and so any decision of staff stands.
    With `whole_history`, a list that the source no longer has is removed.
    """
    rows = list(Banlist.objects.official().by_precedence().defer("written"))
    ours = [row for row in rows if row.synced_from == synced_from]
    stored = {(row.series, row.effective, row.digest): row for row in ours}
    offered: dict[tuple[str, date], Banlist] = {}
    new = []
    for offer in sorted(offers, key=lambda offer: offer.effective):
        digest = offer.contents.digest
        if not (row := stored.get((offer.series, offer.effective, digest))):
            size = len(offer.contents.entries)
            doubt = offer.damage or doubt_size(size, _previous_size(offer, rows))
            row = Banlist(
                series=offer.series,
                effective=offer.effective,
                rounded=offer.rounded,
                written=offer.contents.as_json(),
                digest=digest,
                size=size,
                source=credit,
                synced_from=synced_from,
                state=State.HELD if doubt else State.LIVE,
                held_because=doubt,
            )
            rows.append(row)
            new.append(row)
        offered[offer.series, offer.effective] = row

    def is_outdated(row: Banlist) -> bool:
        successor = offered.get((row.series, row.effective))
        if successor is None:
            return whole_history and any(series == row.series for series, _ in offered)
        # A good version outlasts a broken one.
        return successor is not row and (successor.state == State.LIVE or row.state == State.HELD)

    outdated = [row.key for row in ours if not row.decided_at and is_outdated(row)]
    Banlist.objects.filter(key__in=outdated, decided_at=None).delete()
    Banlist.objects.bulk_create(new, batch_size=50)
    return len(new) + len(outdated)


def _previous_size(offer: Offer, rows: Sequence[Banlist]) -> int:
    earlier = [
        row
        for row in reversed(rows)
        if row.series == offer.series and row.state == State.LIVE
        if row.effective <= offer.effective
    ]
    return max(earlier, key=lambda row: row.effective).size if earlier else 0
