"""Finds the changes to an OpenAPI schema that would break a client of the old one.

Whatever a client could send must still be taken, and whatever it could read must still come.
"""

from math import inf

_LOWER_BOUNDS = ("minimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")


def breaking_changes(old, new):
    """One line for each."""
    return list(dict.fromkeys(_Comparison(old, new).routes()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self.compared = set()

    def routes(self):
        for path, route in self.old["paths"].items():
            for method, before in route.items():
                if before.get("x-internal"):
                    continue
                after = self.new["paths"].get(path, {}).get(method)
                for change in self.operation(before, after):
                    yield f"{method.upper()} {path}: {change}"

    def operation(self, before, after):
        if after is None or after.get("x-internal"):
            yield "the route is gone"
            return
        if before.get("operationId") != after.get("operationId"):
            yield "its operationId, which generated clients call it by, has changed"
        if {} in before.get("security", [{}]) and {} not in after.get("security", [{}]):
            yield "it now needs a token"
        yield from self.value("parameters", _parameters(before), _parameters(after), sent=True)
        body, new_body = before.get("requestBody", {}), after.get("requestBody", {})
        if new_body.get("required") and not body.get("required"):
            yield "a body is now required"
        yield from self.content("request", body, new_body, sent=True)
        for status, response in before["responses"].items():
            if status in after["responses"]:
                answers = _whole(self.old, response), _whole(self.new, after["responses"][status])
                yield from self.content(status, *answers, sent=False)
            else:
                yield f"the status {status} is gone"

    def content(self, place, before, after, *, sent):
        for kind, media in before.get("content", {}).items():
            if new_media := after.get("content", {}).get(kind):
                yield from self.value(place, media["schema"], new_media["schema"], sent=sent)
            else:
                yield f"{place} as {kind} is gone"

    def value(self, place, before, after, *, sent):
        """`sent` is true of a request, and false of an answer."""
        # A component is reported once, and may hold itself.
        if (key := (repr(before), repr(after), sent)) in self.compared and "$ref" in before:
            return
        self.compared.add(key)
        before, after = _whole(self.old, before), _whole(self.new, after)
        if before.get("x-internal"):
            return
        if _is_union(before) or _is_union(after):
            yield from self.union(place, before, after, sent=sent)
            return
        changes = _scalar_changes(before, after, sent=sent)
        yield from (f"{place} {change}" for change in changes)
        yield from self.fields(place, before, after, sent=sent)
        for inner in ("items", "additionalProperties"):
            if isinstance(before.get(inner), dict):
                yield from self.value(
                    f"{place}[]", before[inner], after.get(inner) or {}, sent=sent
                )

    def fields(self, place, before, after, *, sent):
        fields = after.get("properties", {})
        for name, field in before.get("properties", {}).items():
            if name in fields:
                yield from self.value(f"{place}.{name}", field, fields[name], sent=sent)
            elif not _whole(self.old, field).get("x-internal"):
                yield f"{place}.{name} is gone"
        required, now_required = set(before.get("required", ())), set(after.get("required", ()))
        if sent:
            yield from (
                f"{place}.{name} is now required" for name in sorted(now_required - required)
            )
        else:
            optional = sorted((required - now_required) & fields.keys())
            yield from (f"{place}.{name} may now be missing" for name in optional)

    def union(self, place, before, after, *, sent):
        def fits(old_form, new_form):
            trial = _Comparison(self.old, self.new)
            trial.compared = set(self.compared)
            return not any(trial.value(place, old_form, new_form, sent=sent))

        olds, news = _forms(before), _forms(after)
        if not all(any(fits(old, new) for new in news) for old in olds):
            yield f"{place} has lost or changed one of its forms"
        elif not sent and not all(any(fits(old, new) for old in olds) for new in news):
            yield f"{place} has a new form"


def _scalar_changes(before, after, *, sent):
    for word in ("type", "format"):
        if before.get(word) != after.get(word) and (word in after if sent else word in before):
            yield f"has changed its {word} from {before.get(word)} to {after.get(word)}"
    if "enum" in after:
        yield from (
            f"has lost the value {value!r}"
            for value in before.get("enum", ())
            if value not in after["enum"]
        )
    if sent:
        yield from _narrowings(before, after)
    elif after.get("nullable") and not before.get("nullable"):
        yield "may now be null"


def _narrowings(before, after):
    if before.get("nullable") and not after.get("nullable"):
        yield "may no longer be null"
    if "default" in before and before["default"] != after.get("default"):
        yield "has another default"
    tighter = [
        *(word for word in _LOWER_BOUNDS if after.get(word, -inf) > before.get(word, -inf)),
        *(word for word in _UPPER_BOUNDS if after.get(word, inf) < before.get(word, inf)),
        *(["enum"] if "enum" in after and "enum" not in before else []),
        *(["pattern"] if after.get("pattern") not in (None, before.get("pattern")) else []),
    ]
    yield from (f"has a tighter {word}" for word in tighter)


def _parameters(operation):
    """As the fields of one object."""
    named = {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", ())}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _is_union(schema):
    return "oneOf" in schema or "anyOf" in schema


def _forms(schema):
    shared = {"nullable": True} if schema.get("nullable") else {}
    return [form | shared for form in schema.get("oneOf") or schema.get("anyOf") or [schema]]


def _whole(document, schema):
    """With its `$ref` followed and its `allOf` merged."""
    own = {word: value for word, value in schema.items() if word not in ("$ref", "allOf")}
    parts = list(schema.get("allOf", ()))
    if "$ref" in schema:
        _, _, kind, name = schema["$ref"].split("/")
        parts.append(document["components"][kind][name])
    merged = {}
    for part in [*(_whole(document, part) for part in parts), own]:
        merged |= part | {
            "properties": merged.get("properties", {}) | part.get("properties", {}),
            "required": [*merged.get("required", ()), *part.get("required", ())],
        }
    return merged
