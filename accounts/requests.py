"""Reads API requests. It is here because every package with routes can import this one."""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from django.http import QueryDict
from rest_framework import serializers
from rest_framework.utils.json import strict_constant

from engine.errors import InputError

# A full batch of full decks has a million. Once parsed, each may take a hundred bytes.
_MOST_VALUES = 1_200_000
_MOST_NAMED = 12
_NOT_FIELDS = {"detail", "non_field_errors"}


def read_request(
    shape: type[serializers.Serializer[Any]], data: Any, **context: Any
) -> dict[str, Any]:
    serializer = shape(data=data, context=context)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def problems_in(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    """Each message of a refusal, after the path to its field, such as `goal.hand`."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from problems_in(inner, path if key in _NOT_FIELDS else (*path, str(key)))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from problems_in(inner, path if isinstance(inner, str) else (*path, str(index)))
    else:
        yield ".".join(path), detail


def read_json(text: bytes, what: str, field: str | None = None) -> Any:
    """Refuses what Python would accept, but no database, page or small server could hold."""
    if len(text) > _MOST_VALUES and sum(map(text.count, b",[{")) > _MOST_VALUES:
        message = f"{what} holds too many values: over {_MOST_VALUES:,} commas and brackets."
        raise InputError(message, field=field, code="too_large")
    try:
        data = json.loads(text.decode("utf-8-sig"), parse_constant=strict_constant)
        if b"\\ud" in text or b"\\uD" in text:
            json.dumps(data, ensure_ascii=False).encode()
    except UnicodeError:
        fault = "is not valid Unicode text in UTF-8"
    except RecursionError:
        fault = "is nested too deeply"
    except ValueError as error:
        fault = f"is not valid JSON: {error}"
    else:
        return data
    raise InputError(f"{what} {fault}.", field=field, code="parse_error")


def refuse_unknown_keys(data: object, known: Collection[str]) -> None:
    """Passing over a misspelt key would answer another question, or confirm a save without it."""
    if isinstance(data, Mapping) and (unknown := data.keys() - known):
        advice = f" Choose from {', '.join(known)}." if len(known) <= _MOST_NAMED else ""
        key = min(unknown)[:64]
        raise serializers.ValidationError({key: f"There is no “{key}” field here.{advice}"})


class JSONInForms(serializers.Field[Any, Any, Any, Any]):
    """A form has no nesting, so it gives this field as JSON text."""

    def get_value(self, dictionary: Any) -> Any:
        name = self.field_name or ""
        if not isinstance(dictionary, QueryDict):
            return super().get_value(dictionary)
        if name not in dictionary:
            return super().get_value(dictionary) or serializers.empty
        text = str(dictionary[name]).encode(errors="surrogatepass")
        return read_json(text, "In a form, give this as JSON text. It", name)


class StrictObject(JSONInForms, serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        refuse_unknown_keys(data, self.fields.keys())
        return super().to_internal_value(data)


class ListOf(JSONInForms, serializers.ListField):
    default_error_messages = {"max_length": "Give at most {max_length:,}."}

    def to_internal_value(self, data: Any) -> list[Any]:
        # The length is otherwise checked only after every item has been read.
        if isinstance(data, list) and self.max_length and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return list(super().to_internal_value(data))


class MapOf(JSONInForms, serializers.DictField):
    def __init__(self, *, most: int, **options: Any) -> None:
        self.most = most
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, dict) and len(data) > self.most:
            raise serializers.ValidationError(f"Give at most {self.most:,}.", "max_length")
        return dict(super().to_internal_value(data))
