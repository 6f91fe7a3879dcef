from cards.sources.refresh import Refresher
from cards.sources.sync import Synced


def sync_lists(refresh: Refresher) -> Synced:
    return Synced([], 0)
