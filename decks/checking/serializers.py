"""Requests that carry decks."""

from typing import Any

from rest_framework import serializers

from decks.checking.fields import BatchField, DeckField, blaming, read_upload
from decks.files import FILE_FORMATS, DeckReader
from decks.files.archives import gather_files
from decks.files.limits import MAX_NAME, check_decks
from engine.errors import InputError
from engine.facts import Game
from rules.registry import regulation_for

MAX_POINT_CAP = 1_000_000


class RegulationRequest(serializers.Serializer[Any]):
    """A format on a day. Validation adds `regulation`."""

    format = serializers.CharField(max_length=64, help_text="A format's slug, such as `tcg`.")
    date = serializers.DateField(required=False, allow_null=True, help_text="Today by default.")
    point_cap = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_POINT_CAP,
        help_text="Replaces the format's own cap.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        regulation = regulation_for(
            attrs["format"], attrs.get("date"), point_cap=attrs.get("point_cap")
        )
        return {**attrs, "regulation": regulation}


class DeckRequest(RegulationRequest):
    """A deck and its format. Validation adds `regulation`, `imported`, `decklist` and `notices`."""

    deck = DeckField(required=False)
    file = serializers.FileField(
        required=False, allow_empty_file=True, help_text="In multipart, stands in for `deck`."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("deck" in attrs) == ("file" in attrs):
            if "file" in attrs:
                raise serializers.ValidationError({"file": "Send a deck or a file, not both."})
            raise serializers.ValidationError({"deck": "Send a deck, or a file."}, "required")
        attrs = super().validate(attrs)
        file = attrs.pop("file", None)
        with blaming("file" if file else "deck"):
            reader = DeckReader(attrs["regulation"])
            imported = reader.read(read_upload(file) if file else attrs["deck"])
        if file:
            imported = imported.named_after(file.name)
        found = {"imported": imported, "decklist": imported.deck, "notices": imported.notices}
        return attrs | found


class ConversionRequest(DeckRequest):
    format = serializers.CharField(
        max_length=64,
        required=False,
        allow_null=True,
        help_text="Chooses between namesakes and sorts Main from Extra. By default `tcg`, "
        "or `rush` for a deck of Rush Duel cards.",
    )
    to = serializers.ChoiceField(
        list(FILE_FORMATS),
        error_messages={"invalid_choice": f"Choose one of {', '.join(FILE_FORMATS)}."},
    )
    name = serializers.CharField(
        max_length=MAX_NAME, default="", allow_blank=True, help_text="Replaces the deck's own."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("format"):
            return super().validate(attrs)
        validated = super().validate({**attrs, "format": "tcg"})
        # Many Rush cards have a namesake, so far fewer than all show as Rush when read for the TCG.
        games = [slot.card.facts.game for slot in validated["decklist"] if slot.card]
        if games.count(Game.RUSH) * 3 > len(games):
            return super().validate({**attrs, "format": "rush"})
        return validated


class BatchRequest(RegulationRequest):
    """Many decks for one format. Validation leaves them all in `decks`."""

    decks = BatchField(required=False)
    files = serializers.ListField(
        child=serializers.FileField(allow_empty_file=True),
        required=False,
        help_text="In multipart, deck files and zip archives of them.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        with blaming("files"):
            files = gather_files((file.name, file) for file in attrs.get("files", ()))
        decks = [*attrs.get("decks", ()), *files]
        with blaming("decks"):
            check_decks(len(decks))
            if not decks:
                raise InputError("Send at least one deck, or files.", code="required")
        return {**super().validate(attrs), "decks": decks}
