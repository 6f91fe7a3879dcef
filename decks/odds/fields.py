"""Serializer fields for groups of cards and conditions on them."""

import json
from collections.abc import Mapping
from typing import Any

from django.http import QueryDict
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cards.decklist import CardRef
from decks.checking.fields import CARD_SCHEMA
from decks.files import MAX_CARDS
from decks.files.listing import quoted
from decks.files.objects import clean_deck_object
from engine.errors import InputError

MAX_GROUPS = 50
MAX_GROUP_NAME = 80


class _JSONInForms(serializers.Field[Any, Any, Any, Any]):
    """A form has no nesting, so it gives this field as JSON text."""

    def get_value(self, dictionary: Any) -> Any:
        if not isinstance(dictionary, QueryDict):
            return super().get_value(dictionary)
        if self.field_name not in dictionary:
            return serializers.empty
        try:
            return json.loads(str(dictionary[self.field_name or ""]))
        except (ValueError, RecursionError):
            raise InputError("In a form, give this as JSON text.", field=self.field_name) from None


class ListOf(_JSONInForms, serializers.ListField):
    def to_internal_value(self, data: Any) -> list[Any]:
        # The length is otherwise checked only after every item has been read.
        if isinstance(data, list) and self.max_length and len(data) > self.max_length:
            raise serializers.ValidationError(f"Give at most {self.max_length}.", "max_length")
        return list(super().to_internal_value(data))


class ByGroup(_JSONInForms, serializers.DictField):
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, dict):
            if len(data) > MAX_GROUPS:
                raise serializers.ValidationError(f"Give at most {MAX_GROUPS} groups.")
            if not all(0 < len(name) <= MAX_GROUP_NAME and "\0" not in name for name in data):
                message = f"A group's name is text of 1 to {MAX_GROUP_NAME} characters."
                raise serializers.ValidationError(message)
        return dict(super().to_internal_value(data))


@extend_schema_field(CARD_SCHEMA)
class CardRefField(serializers.Field[CardRef, object, CardRef, Any]):
    def to_internal_value(self, data: object) -> CardRef:
        try:
            return clean_deck_object({"main": [data]})["main"][0]
        except InputError:
            raise serializers.ValidationError("A card is a code or a name.") from None


def cards_field(**options: Any) -> ListOf:
    return ListOf(child=CardRefField(), max_length=MAX_CARDS, **options)


class MinMax(_JSONInForms, serializers.Serializer[Any]):
    """A misspelt key is refused, since passing over it would answer another question."""

    min = serializers.IntegerField(min_value=0, max_value=MAX_CARDS, required=False)
    max = serializers.IntegerField(
        min_value=0, max_value=MAX_CARDS, required=False, allow_null=True
    )

    def to_internal_value(self, data: Any) -> Any:
        for key in data if isinstance(data, Mapping) else ():
            if key not in self.fields:
                message = f"There is no {quoted(key)} here. Choose from {', '.join(self.fields)}."
                raise serializers.ValidationError({"non_field_errors": [message]})
        return super().to_internal_value(data)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        least, most = attrs.get("min", 0), attrs.get("max")
        if most is not None and most < least:
            message = f"The maximum of {most} is below the minimum of {least}."
            raise serializers.ValidationError(message)
        return attrs
