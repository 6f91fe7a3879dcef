"""Writes a list as JSON or CSV, and its differences as JSON. The API answers in these shapes."""

from collections.abc import Iterator
from typing import Any

from banlists.differences import Change, label_of
from banlists.lists import DatedList, Status
from banlists.models import Banlist, State
from banlists.previews import Preview
from cards.catalogue import KnownCard


def summary_json(banlist: Banlist | DatedList, list_id: str) -> dict[str, Any]:
    row = banlist if isinstance(banlist, Banlist) else None
    return {
        **_heading(banlist, list_id),
        "version": row.key.hex if row else None,
        "state": row.state if row else State.LIVE,
        "held_because": row.held_because if row else "",
    }


def list_json(banlist: DatedList) -> dict[str, Any]:
    return {
        **_heading(banlist, banlist.id),
        "whitelist": banlist.whitelist,
        "point_cap": banlist.point_cap,
        "cards": [card_json(card) | status_json(s) for card, s in banlist.statuses().items()],
        "unresolved": list(banlist.unresolved),
    }


def card_json(card: KnownCard) -> dict[str, Any]:
    return {"code": card.code, "konami_id": card.konami_id, "name": card.name}


def status_json(status: Status | None) -> dict[str, Any]:
    return {"status": label_of(status), **(status or Status(0))._asdict()}


def change_json(change: Change) -> dict[str, Any]:
    before, after = status_json(change.before), status_json(change.after)
    return {**card_json(change.card), "before": before, "after": after}


def preview_json(preview: Preview) -> dict[str, Any]:
    return {
        "banlist": list_json(preview.banlist),
        "read_as": preview.draft.kind,
        "scope": "changes" if preview.is_changes else "whole",
        "since": preview.previous.id if preview.previous else None,
        "replaces": preview.replaces.id if preview.replaces else None,
        "changes": [change_json(change) for change in preview.changes],
        "not_understood": [
            {"line": number or None, "text": text, "reason": reason}
            for number, text, reason in preview.draft.skipped
        ],
        "unknown": [
            {
                "line": unknown.line.number or None,
                "written": unknown.line.entry.written,
                "status": unknown.line.entry.status.label,
                "near": [card_json(card) for card in unknown.near],
            }
            for unknown in preview.unknown
        ],
        "notices": preview.notices,
        "doubts": preview.doubts,
        "obstacles": [obstacle.message for obstacle in preview.obstacles],
    }


def list_rows(banlist: DatedList) -> Iterator[tuple[str | int, ...]]:
    yield "name", "code", "status", "series", "effective"
    for card, status in banlist.statuses().items():
        yield card.name, card.code, status.label, banlist.series, banlist.effective.isoformat()


def _heading(banlist: Banlist | DatedList, list_id: str) -> dict[str, Any]:
    return {
        "id": list_id,
        "name": banlist.name,
        "series": banlist.series,
        "effective": banlist.effective.isoformat(),
        "source": banlist.source,
    }
