"""What a search costs over HTTP beside a bare /healthz, and the memory of the web process.

Serves the cards in YGO_HOME on loopback. Each query is a keystroke of a name or a filter, so
the caches hold only what the keystrokes before it left there.
"""

import os
import socket
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, Popen, check_output
from sys import executable

import httpx

MANAGE = Path(__file__).parents[1] / "manage.py"
NAMES = ["ash blossom", "dark magician girl", "Number 39: Utopia", "infinite imperm", "pot of"]


def keystrokes(*texts: str) -> list[str]:
    return [text[:end] for text in texts for end in range(1, len(text) + 1)]


QUERIES = {
    "names": keystrokes(*NAMES),
    "other languages": keystrokes(
        "Aschenblüte", "ブラック・マジシャン", "青眼の白龍", "magicien s"
    ),
    "typos": ["ash blosom", "raigeky", "mirorforce", "dark magican", "efect veiler", "kurriboh"],
    "numbers": ["89631139", "46986414", "14558127", "LOB-001", "MRD-EN060", "SDK-001"],
    "filters": [f"attribute:dark level:{level} atk>=1000 order:atk" for level in range(1, 13)],
    "text": [f'text:"{words}"' for words in ("draw 2", "banish", "negate the", "coin", "tribute")],
}


def seconds(client: httpx.Client, path: str, **parameters: str) -> float:
    start = time.perf_counter()
    client.get(path, params=parameters).raise_for_status()
    return time.perf_counter() - start


def ratios(client: httpx.Client, format_: str) -> Iterator[str]:
    seconds(client, "/api/v1/cards/", q="zzzzzz text:x LOB-002", format=format_)
    for kind, queries in QUERIES.items():
        # Side by side, so that a busy machine slows both alike.
        pairs = [
            (seconds(client, "/healthz"), seconds(client, "/api/v1/cards/", q=q, format=format_))
            for q in queries
        ]
        bare, cost = (1000 * median(spans) for spans in zip(*pairs, strict=True))
        yield f"{kind:16} {format_ or 'all':4} {cost:6.2f} ms  {cost / bare:5.1f} x {bare:.2f} ms"


def wait_until_ready(client: httpx.Client, server: Popen[bytes]) -> None:
    while server.poll() is None:
        try:
            client.get("/healthz")
        except httpx.TransportError:
            time.sleep(0.1)
        else:
            return
    raise SystemExit("ygo serve did not start.")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [executable, str(MANAGE), "serve", "--web-only", "--port", str(port)]
    environment = {**os.environ, "YGO_OFFLINE": "1", "YGO_THROTTLE": "off"}
    with (
        Popen(command, env=environment, stdout=DEVNULL) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        try:
            wait_until_ready(client, server)
            print(f"{client.get('/api/v1/cards/?q=is:any').json()['count']:,} cards")
            for format_ in ("", "tcg"):
                print(*ratios(client, format_), sep="\n")
            kibibytes = int(check_output(["ps", "-o", "rss=", "-p", str(server.pid)]))
            print(f"web process: {kibibytes * 1024 / 1e6:.0f} MB")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
