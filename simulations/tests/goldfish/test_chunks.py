from datetime import timedelta

import pytest
from django.utils import timezone

from simulations.goldfish import chunks
from simulations.goldfish.chunks import claim_chunk, is_neglected, play_chunk
from simulations.models import Chunk, Simulation


def an_hour_passes():
    long_ago = timezone.now() - timedelta(hours=1)
    Chunk.objects.update(leased_until=long_ago)
    Simulation.objects.update(heard_at=long_ago)


def test_progress_and_rates_show_while_it_runs(api, start):
    address = start(deck={"main": ["Celtic Guardian"] * 6})
    chunk = claim_chunk()
    play_chunk(chunk)
    report = api.get(address).json()
    assert (report["status"], report["games_done"]) == ("running", chunk.size)
    assert (report["by_turn"], report["findings"]) == ([1.0], None)


def test_chunks_cut_otherwise_and_played_twice_out_of_order_give_the_same_result(
    api, start, simulate
):
    undisturbed = simulate()
    address = start()
    claimed = list(iter(claim_chunk, None))
    for chunk in [claimed[3], *reversed(claimed), claimed[3]]:
        play_chunk(chunk)
    report = api.get(address).json()
    assert len(claimed) == 10
    assert (report["status"], report["games_done"]) == ("done", 20)
    assert report["findings"] == undisturbed["findings"]


def test_a_chunk_goes_to_another_worker_only_once_its_lease_is_over(start):
    start(games=2)
    abandoned = claim_chunk()
    assert (claim_chunk(), is_neglected()) == (None, False)
    an_hour_passes()
    assert is_neglected()
    assert claim_chunk() == abandoned


def test_a_simulation_whose_message_was_lost_is_neglected_until_a_worker_comes(start):
    start()
    assert is_neglected()
    claim_chunk()
    assert not is_neglected()


def test_a_chunk_that_kills_every_worker_fails_its_simulation(api, start):
    address = start(games=2)
    for _ in range(chunks.MOST_ATTEMPTS):
        assert claim_chunk()
        an_hour_passes()
    assert claim_chunk() is None
    report = api.get(address).json()
    assert report["status"] == "failed"
    assert "stopped while playing games 1 to 2" in report["error"]


def test_players_take_turns_however_many_simulations_one_has_queued(
    start, as_user, player, stranger
):
    for _ in range(3):
        start(as_user(player))
    start(as_user(stranger))
    served = [claim_chunk().simulation for _ in range(6)]
    assert [simulation.owner for simulation in served] == [player, stranger] * 3
    assert len(set(served[::2])) == 3


def test_cancelling_keeps_the_games_played_and_drops_those_under_way(api, start):
    address = start()
    played, under_way = claim_chunk(), claim_chunk()
    play_chunk(played)
    cancelled = api.post(f"{address}cancel/").json()
    play_chunk(under_way)
    assert claim_chunk() is None
    assert api.get(address).json() == cancelled
    assert (cancelled["status"], cancelled["games_done"]) == ("cancelled", played.size)
    assert cancelled["caveats"] == [{"code": "partial", "message": "It ended after 2 of 20 games."}]


def test_cancelling_before_any_game_or_after_the_last(api, start, work):
    assert api.post(f"{start()}cancel/").json()["findings"]["damage"] == []
    address = start()
    work()
    assert api.post(f"{address}cancel/").json()["status"] == "done"


@pytest.mark.parametrize(("faulty", "status"), [({7}, "done"), ({1, 2, 3}, "failed")])
def test_a_fault_of_the_engine_is_reported_and_many_fail_the_run(
    simulate, monkeypatch, faulty, status
):
    play = chunks.play
    monkeypatch.setattr(
        chunks,
        "play",
        lambda setup, seed, game: 1 / 0 if game in faulty else play(setup, seed, game),
    )
    report = simulate()
    assert (report["status"], report["findings"]["faults"]) == (status, len(faulty))
    assert report["lower_bound"]
    assert report["caveats"][0]["code"] == "faults"
