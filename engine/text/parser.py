"""A small memoising parser that finds every reading of a sentence.

A rule is a set of patterns, each with a function that builds its meaning:

    @step.reads("draw <number> card")
    def _(count): return Draw(count)

In a pattern, `(a | b)` is a choice, `[a]` is optional, `<rule>` passes that rule's meaning to the
function, `<rule>?` passes None when it is absent, and `<rule>*` passes a tuple. Escape a literal
bracket with a backslash. A function returns None to reject a reading that makes no sense. No rule
may start with itself.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

Tokens = tuple[str, ...]
Match = tuple[int, tuple[Any, ...]]
"""Where a match ends, and the meanings that it has collected."""


_MOST_READINGS = 500


class TangledError(Exception):
    """The input has too many partial readings, or nests too deeply, to be a card's text."""


class Input(NamedTuple):
    tokens: Tokens
    memo: dict[tuple[str, int], list[tuple[int, Any]]]


Matcher = Callable[[Input, int], list[Match]]

Entry = tuple[Matcher, Callable[..., T | None]]

_NOTHING = ""
_MOST_INDEXED_WORDS = 4096
_RULES: dict[str, "Rule[Any]"] = {}
_PATTERN_TOKEN = re.compile(r"<\w+>[?*]?|\\.|[()\[\]|]|[^\s()\[\]|<\\]+")


class Rule(Generic[T]):
    def __init__(self, name: str, token: Callable[[str], T | None] | None = None) -> None:
        """`token` makes the rule match any single token that it gives a meaning to."""
        assert name not in _RULES, name
        _RULES[name] = self
        self.name = name
        self._token = token
        self._patterns: list[tuple[set[str], Entry[T]]] = []
        self._by_first_word: dict[str, list[Entry[T]]] = {}

    def reads(self, *patterns: str) -> Callable[[Callable[..., T | None]], Callable[..., T | None]]:
        def register(build: Callable[..., T | None]) -> Callable[..., T | None]:
            for pattern in patterns:
                parts = _PATTERN_TOKEN.findall(pattern)
                entry = (_choice(iter([*parts, ")"])), build)
                self._patterns.append((_openers(iter([*parts, ")"])), entry))
            for rule in _RULES.values():
                rule._by_first_word.clear()
            return build

        return register

    def means(self, meanings: Mapping[str, T]) -> "Rule[T]":
        """Add phrases whose meanings are fixed."""
        for pattern, meaning in meanings.items():
            self.reads(pattern)(_constant(meaning))
        return self

    def readings(self, text: Input, end: int) -> list[T]:
        """Each different meaning of the input up to `end`. Leftover words leave none."""
        try:
            return [value for stop, value in self.at(text, 0) if stop == end]
        except RecursionError:
            raise TangledError from None

    def at(self, text: Input, start: int) -> list[tuple[int, T]]:
        if start >= len(text.tokens) or not (self._token or self._opening(text.tokens[start])):
            return []
        key = (self.name, start)
        if key not in text.memo:
            found: list[tuple[int, T]] = []
            for entry in self._attempts(text, start):
                if entry not in found:
                    found.append(entry)
                if len(found) > _MOST_READINGS:
                    raise TangledError
            text.memo[key] = found
        return text.memo[key]

    def _opening(self, word: str) -> list[Entry[T]]:
        """The patterns that can start with a word. Trying only these is most of the speed."""
        word = '"_"' if word[0] == '"' and len(word) > 2 else word
        found = self._by_first_word.get(word)
        if found is None:
            found = [entry for openers, entry in self._patterns if _admit(openers, word)]
            if len(self._by_first_word) < _MOST_INDEXED_WORDS:
                self._by_first_word[word] = found
        return found

    def can_start_with(self, word: str) -> bool:
        return bool(self._token and self._token(word) is not None) or bool(self._opening(word))

    def _attempts(self, text: Input, start: int) -> Iterator[tuple[int, T]]:
        word = text.tokens[start]
        if self._token and (meaning := self._token(word)) is not None:
            yield start + 1, meaning
        for matcher, build in self._opening(word):
            for end, values in matcher(text, start):
                if (meaning := build(*values)) is not None:
                    yield end, meaning


def _constant(meaning: T) -> Callable[[], T]:
    return lambda: meaning


def _openers(parts: Iterator[str]) -> set[str]:
    """The words and rules that can start a group, up to the bracket that closes it."""
    found, may_be_empty = set[str](), True
    while (part := next(parts)) not in ")]":
        if part == "|":
            found, may_be_empty = found | {_NOTHING} if may_be_empty else found, True
            continue
        if part in "([":
            first = _openers(parts)
        elif part.startswith("<") and part[-1] in "?*":
            first = {part[:-1], _NOTHING}
        else:
            first = {part.removeprefix("\\")}
        if may_be_empty:
            found, may_be_empty = found | (first - {_NOTHING}), _NOTHING in first
    return found | {_NOTHING} if may_be_empty or part == "]" else found


def _admit(openers: set[str], word: str) -> bool:
    rules = (_RULES[each[1:-1]] for each in openers if each.startswith("<"))
    return word in openers or _NOTHING in openers or any(r.can_start_with(word) for r in rules)


def _choice(parts: Iterator[str]) -> Matcher:
    """Compile up to the bracket that closes this group."""
    branches: list[list[Matcher]] = [[]]
    while (part := next(parts)) not in ")]":
        if part == "|":
            branches.append([])
        elif part in "([":
            branches[-1].append(_choice(parts))
        elif part.startswith("<"):
            branches[-1].append(_reference(part))
        else:
            branches[-1].append(_literal(part.removeprefix("\\")))
    if part == "]":
        branches.append([])
    return lambda text, start: [m for branch in branches for m in _sequence(branch, text, start)]


def _sequence(matchers: list[Matcher], text: Input, start: int) -> list[Match]:
    matches: list[Match] = [(start, ())]
    for matcher in matchers:
        matches = [(end, had + got) for at, had in matches for end, got in matcher(text, at)]
        if not matches:
            break
    return matches


def _literal(word: str) -> Matcher:
    return lambda text, at: [(at + 1, ())] if text.tokens[at : at + 1] == (word,) else []


def _reference(part: str) -> Matcher:
    name, _, suffix = part[1:].partition(">")

    def once(text: Input, start: int) -> list[Match]:
        return [(end, (value,)) for end, value in _RULES[name].at(text, start)]

    def optional(text: Input, start: int) -> list[Match]:
        return [*once(text, start), (start, (None,))]

    def repeated(text: Input, start: int) -> list[Match]:
        runs: list[Match] = [(start, ())]
        for at, values in runs:  # The list grows as longer runs are found.
            runs += [(end, values + value) for end, value in once(text, at)]
            if len(runs) > _MOST_READINGS:
                raise TangledError
        return [(end, (values,)) for end, values in runs]

    return {"": once, "?": optional, "*": repeated}[suffix]
