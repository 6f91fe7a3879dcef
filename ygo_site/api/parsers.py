"""JSON bodies, with what Python would accept but no database or page could hold refused."""

import json
from collections.abc import Mapping
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser
from rest_framework.utils.json import strict_constant

from engine.errors import InputError

# A full batch of full decks has a million. Once parsed, each may take a hundred bytes.
_MOST_VALUES = 1_200_000


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise RequestDataTooBig
        if len(body) > _MOST_VALUES and sum(map(body.count, b",[{")) > _MOST_VALUES:
            message = (
                f"The request holds too many values: over {_MOST_VALUES:,} commas and brackets."
            )
            raise InputError(message, code="too_large")
        try:
            data = json.loads(body.decode("utf-8-sig"), parse_constant=strict_constant)
            if b"\\ud" in body or b"\\uD" in body:
                json.dumps(data, ensure_ascii=False).encode()
        except UnicodeError:
            raise ParseError("The body is not valid Unicode text in UTF-8.") from None
        except RecursionError:
            raise ParseError("The body is nested too deeply.") from None
        except ValueError as error:
            raise ParseError(f"The body is not valid JSON: {error}.") from None
        return data
