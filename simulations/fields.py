"""Serializer fields that simulations and the table share."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from django.http import QueryDict
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cards.decklist import CardRef
from decks.checking.fields import CARD_SCHEMA
from decks.files.listing import quoted
from decks.files.objects import clean_deck_object
from engine.errors import InputError
from engine.facts import CardFacts
from rules.regulation import Regulation

MAX_LISTED = 20
MAX_OVERRIDES = 100
MAX_OVERRIDE = 1_500


def going_field(**options: Any) -> serializers.ChoiceField:
    messages = {"invalid_choice": "Choose first or second."}
    return serializers.ChoiceField(["first", "second"], error_messages=messages, **options)


def read_request(
    shape: type[serializers.Serializer[Any]], data: Any, **context: Any
) -> dict[str, Any]:
    serializer = shape(data=data, context=context)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def known_cards(
    refs: Iterable[CardRef], regulation: Regulation, field: str
) -> tuple[CardFacts, ...]:
    """A goal or an opponent made of unknown cards would answer another question than was asked."""
    cards = []
    for slot in regulation.resolve({"main": list(refs)}):
        if slot.card is None:
            near = regulation.catalogue.near_names(slot.name, game=regulation.game, limit=1)
            advice = f" Did you mean {near[0].name}?" if near and isinstance(slot.ref, str) else ""
            raise InputError(f"No card is known as {quoted(slot.name)}.{advice}", field=field)
        cards.append(slot.card.facts)
    return tuple(cards)


def _refs(data: Iterable[object]) -> list[CardRef]:
    try:
        return clean_deck_object({"main": list(data)})["main"]
    except InputError:
        raise serializers.ValidationError("Each card must be a code or a name.") from None


class JSONInForms(serializers.Field[Any, Any, Any, Any]):
    """A form has no nesting, so it gives this field as JSON text."""

    def get_value(self, dictionary: Any) -> Any:
        name = self.field_name or ""
        if not isinstance(dictionary, QueryDict) or name not in dictionary:
            return super().get_value(dictionary)
        try:
            return json.loads(str(dictionary[name]))
        except (ValueError, RecursionError):
            raise InputError("In a form, give this as JSON text.", field=name) from None


class Part(JSONInForms, serializers.Serializer[Any]):
    """An object within a request. A misspelt key is refused, not passed over."""

    def to_internal_value(self, data: Any) -> Any:
        for key in data if isinstance(data, Mapping) else ():
            if key not in self.fields:
                message = f"There is no {quoted(key)} here. Choose from {', '.join(self.fields)}."
                raise serializers.ValidationError({"non_field_errors": [message]})
        return super().to_internal_value(data)


@extend_schema_field({"type": "array", "items": CARD_SCHEMA, "maxItems": MAX_LISTED})
class CardsField(JSONInForms):
    def to_internal_value(self, data: object) -> list[CardRef]:
        if not isinstance(data, list) or len(data) > MAX_LISTED:
            raise serializers.ValidationError(f"Give a list of at most {MAX_LISTED} cards.")
        return _refs(data)


@extend_schema_field(
    {
        "type": "object",
        "description": "By a card's code or name, a paraphrase to read in place of its text.",
        "additionalProperties": {"type": "string", "maxLength": MAX_OVERRIDE},
    }
)
class OverridesField(JSONInForms):
    def to_internal_value(self, data: object) -> dict[CardRef, str]:
        if not isinstance(data, dict) or len(data) > MAX_OVERRIDES:
            message = f"Give an object of at most {MAX_OVERRIDES} cards, each with its text."
            raise serializers.ValidationError(message)
        text = serializers.CharField(max_length=MAX_OVERRIDE, allow_blank=True)
        texts = map(text.run_validation, data.values())
        return {ref: text for ref, text in zip(_refs(data), texts, strict=True) if text}
