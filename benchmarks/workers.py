"""How much sooner two workers finish a simulation than one."""

import os
import socket
import time
from subprocess import DEVNULL, Popen
from sys import executable
from tempfile import TemporaryDirectory

import httpx

from benchmarks.search import MANAGE, wait_until_ready

GAMES = 2_000
DECK = {"main": ["Celtic Guardian", "Mystical Elf", "Blue-Eyes White Dragon", "Battle Ox"] * 10}


def seconds_to_play(client: httpx.Client, games: int) -> float:
    request = {"deck": DECK, "format": "tcg", "turns": 4, "games": games, "seed": 1}
    started = time.perf_counter()
    address = client.post("/api/v1/simulations/", json=request).headers["Location"]
    while (status := client.get(address).json()["status"]) in ("queued", "running"):
        time.sleep(0.25)
    if status != "done":
        raise SystemExit(f"The simulation ended as {status}.")
    return time.perf_counter() - started


def measure(home: str, workers: int, games: int) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [executable, str(MANAGE), "serve", f"--workers={workers}", f"--port={port}"]
    environment = {**os.environ, "YGO_HOME": home, "YGO_OFFLINE": "1", "YGO_MIRROR": ""}
    with (
        Popen(command, env=environment, stdout=DEVNULL) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        try:
            wait_until_ready(client, server)
            # Lets every worker finish starting.
            seconds_to_play(client, games // 10)
            return seconds_to_play(client, games)
        finally:
            server.terminate()


def main(games: int = GAMES) -> None:
    with TemporaryDirectory() as home:
        one, two = (measure(home, workers, games) for workers in (1, 2))
    print(f"{games:,} games: {one:.1f} s on one worker, {two:.1f} s on two, {one / two:.2f} times")


if __name__ == "__main__":
    main()
