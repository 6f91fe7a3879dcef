"""Which cards a format allows at all on a day, and where the data cannot tell."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from banlists.lists import DatedList
from cards.catalogue import KnownCard, Region
from engine.facts import Game
from rules.formats.terms import PoolDates, Terms
from rules.wording import listed

REGION_NAMES = {
    Region.TCG: "the TCG",
    Region.OCG: "the OCG",
    Region.OCG_CN: "Simplified Chinese",
    Region.MASTER_DUEL: "Master Duel",
    Region.SPEED: "Speed Duel",
    Region.RUSH: "Rush Duel",
}


@dataclass(frozen=True, slots=True)
class Pool:
    slug: str
    terms: Terms
    day: date
    known_from: date
    """The day on which today's list took effect: what is out now is taken to be out since."""
    whitelist: Collection[KnownCard] | None
    banlist: DatedList | None

    @property
    def last_day(self) -> date:
        return min(self.day, self.terms.cut_off or self.day)

    @property
    def unknown(self) -> str:
        """Why the pool as a whole is not known on this day. Empty when it is."""
        if self.terms.pool_dates is PoolDates.RELEASE:
            return ""
        regions = listed(REGION_NAMES[region] for region in self.terms.regions)
        undated = f"No source gives release dates for {regions}"
        if self.terms.cut_off:
            return f"{undated}, so the cut-off of {self.terms.cut_off} was not checked."
        if self.terms.pool_dates is PoolDates.CURRENT and self.day < self.known_from:
            return f"{undated}, so the card pool of {self.day} is not known."
        return ""

    def exclusion(self, card: KnownCard) -> str:
        """Why the card is outside the pool, as the rest of a sentence. Empty if it may be in."""
        if card.is_custom:
            if card.home != self.slug:
                return "it is a custom card of another format"
            return "it has been deleted from the format" if card.deleted else ""
        if not card.official:
            return "it is not an official card"
        if card.facts.game is not self.terms.game:
            return f"it is {'a' if card.facts.game is Game.RUSH else 'not a'} Rush Duel card"
        if self.whitelist is not None and card not in self.whitelist:
            return "it is not on the format's whitelist"
        if self.banlist and self.banlist.whitelist:
            # Such a list states the pool, and knows it better than the regions do.
            return "" if card in self.banlist.limits else f"it is not on the {self.banlist.name}"
        if missing := self._missing_regions(card.regions | card.unconfirmed):
            return f"it has not been released in {listed(map(REGION_NAMES.get, missing), 'or')}"
        if self._is_dated and card.tcg_release and card.tcg_release > self.last_day:
            return f"it was released on {card.tcg_release}, after {self.last_day}"
        return ""

    def is_doubtful(self, card: KnownCard) -> bool:
        """For a card that is not excluded: whether it may yet have been unreleased on the day."""
        if card.is_custom or (self.banlist and self.banlist.whitelist):
            return False
        undated = self._is_dated and card.tcg_release is None and self.last_day < self.known_from
        return undated or bool(self._missing_regions(card.regions))

    def was_only_in_arcades(self, card: KnownCard) -> bool:
        if not self._is_dated or card.tcg_release is None:
            return False
        return card.tcg_release <= self.last_day < (card.tcg_retail_release or card.tcg_release)

    @property
    def _is_dated(self) -> bool:
        return self.terms.pool_dates is PoolDates.RELEASE

    def _missing_regions(self, regions: frozenset[Region]) -> list[Region]:
        missing = [region for region in self.terms.regions if region not in regions]
        in_one = len(missing) < len(self.terms.regions)
        return [] if in_one and not self.terms.every_region else missing
