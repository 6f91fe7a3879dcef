"""How soon a request beyond a limit is refused."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, at_most
from benchmarks.site import served
from tests.support.oversized import OVERSIZED


def figures(home: Path) -> Iterator[Figure]:
    seconds = {}
    with served(home, "--web-only") as server:
        server.api.headers["Authorization"] = f"Bearer {server.site.token_for('limits')}"
        for name, oversized in OVERSIZED.items():
            request = oversized.request(server.api)
            start = time.perf_counter()
            if not server.api.send(request).is_client_error:
                raise SystemExit(f"This was not refused: {name}.")
            seconds[name] = time.perf_counter() - start
    slowest = max(seconds, key=seconds.__getitem__)
    yield at_most(f"The slowest of {len(seconds)} refusals", seconds[slowest], 2, "s", slowest)
