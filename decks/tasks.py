from celery import shared_task

from accounts.jobs import publish
from decks.odds import searches


@shared_task(name="decks.search_ratios")
def search_ratios(search_id: str) -> None:
    searches.run_search(search_id)


@shared_task(name="decks.republish_stalled")
def republish_stalled() -> None:
    for search_id in searches.sweep():
        publish(search_ratios, search_id)
