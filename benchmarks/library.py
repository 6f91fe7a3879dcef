"""What "my decks" costs as it grows, and what a throttle and an identity add to a check.

Runs in one process on the cards in YGO_HOME, and leaves that database as it found it.
"""

import json
import os
import secrets
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from django.db import connection, transaction
from django.test import Client, override_settings
from django.test.utils import CaptureQueriesContext

from ygo_site.prepare import prepare_database

SAMPLES = Path(__file__).parents[1] / "decks" / "samples"
HOST = {"Host": "localhost"}


def milliseconds(work: Callable[[], object], times: int) -> float:
    """The median in processor time, which a busy machine disturbs less than the clock's."""
    work()
    spans = []
    for _ in range(times):
        start = time.process_time()
        work()
        spans.append(time.process_time() - start)
    return 1000 * median(spans)


def measure_my_decks(browser: Client, add: Callable[[int], object]) -> None:
    for total, more in ((100, 100), (1000, 900)):
        add(more)
        cost = milliseconds(partial(browser.get, "/decks/"), 9)
        with CaptureQueriesContext(connection) as queries:
            assert browser.get("/decks/").status_code == 200
        print(f"My decks, {total:>5,} decks: {cost:5.1f} ms, {len(queries)} queries")


def measure_checks(clients: dict[str, Client]) -> None:
    sample = json.loads((SAMPLES / "tcg.json").read_bytes())
    body = {"format": "tcg", "deck": {key: sample[key] for key in ("main", "extra", "side")}}

    def check(client: Client) -> None:
        assert client.post("/api/v1/validate/", body, "application/json").status_code == 200

    for name, client in clients.items():
        costs = []
        for throttled in (False, True):
            with (
                TemporaryDirectory(ignore_cleanup_errors=True) as home,
                override_settings(YGO_THROTTLE=throttled, YGO_HOME=Path(home)),
            ):
                costs.append(milliseconds(partial(check, client), 300))
        print(f"A check, {name}: {costs[0]:.2f} ms, throttled {costs[1]:.2f} ms")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ygo_site.settings")
    prepare_database()
    # Models cannot be imported before now.
    from accounts.models import User
    from accounts.tokens import issue_token
    from decks.library.saving import create_decks

    samples = [json.loads(path.read_bytes()) for path in sorted(SAMPLES.glob("*.json"))]
    with transaction.atomic():
        player = User.objects.create_user(secrets.token_hex(8))
        browser = Client(headers=HOST)
        browser.force_login(player)
        token = {"Authorization": f"Bearer {issue_token(player, 'Benchmark', can_write=False)}"}
        measure_my_decks(browser, lambda count: create_decks(player, (samples * count)[:count]))
        measure_checks(
            {
                "anonymous": Client(headers=HOST),
                "with a token": Client(headers=HOST | token),
                "with a cookie": browser,
            }
        )
        transaction.set_rollback(True)


if __name__ == "__main__":
    main()
