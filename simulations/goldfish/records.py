"""What is kept of each game, packed for a chunk's row."""

import json
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.goldfish import GameResult

MISSED = 0


class GameRecord(NamedTuple):
    """Stored by field name, so a field may be added with a default, and never renamed."""

    game: int
    goal_turn: int = MISSED
    damage: tuple[int, ...] = ()
    """Dealt in each turn that was played."""
    hand: tuple[str, ...] = ()
    board: tuple[str, ...] = ()
    out_of_budget: bool = False
    faulted: bool = False
    """The engine raised an error, and nothing else is known."""

    @classmethod
    def of(cls, game: int, result: GameResult) -> "GameRecord":
        return cls(
            game,
            result.goal_turn or MISSED,
            result.damage_by_turn,
            tuple(sorted(card.name for card in result.opening_hand)),
            tuple(sorted(card.name for card in result.end_board)),
            result.out_of_budget,
        )


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def unpack(packed: bytes | memoryview) -> Any:
    return json.loads(zlib.decompress(packed))


def pack_records(records: Iterable[GameRecord]) -> bytes:
    return pack([record._asdict() for record in records])


def unpack_records(packed: bytes | memoryview) -> list[GameRecord]:
    def frozen(value: Any) -> Any:
        return tuple(value) if isinstance(value, list) else value

    return [
        GameRecord(**{name: frozen(value) for name, value in stored.items()})
        for stored in unpack(packed)
    ]
