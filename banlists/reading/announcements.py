"""Reads a list as people publish and type it: under headings, or with a status on each line."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from banlists.entries import By, Entry
from banlists.lists import Status
from banlists.reading.drafts import Draft, Line
from banlists.reading.statuses import Phrase, read_phrase, resembles_heading, speaks_of_status
from banlists.series import Series
from cards.catalogue import Catalogue, KnownCard
from cards.names import fold
from engine.errors import InputError

_BULLET = re.compile(r"^(?:[-*•·・●○■□◆◇▪►▶※+>#|\s]+|\d{1,3}[.)]\s+)+")
_EDGES = " \t,;|:-–—=*_([【《「『<"
_KIND = (
    r"(?:(?:normal|effect|ritual|fusion|synchro|xyz|link|pendulum|main deck|extra deck|monsters?"
    r"|spells?|traps?|cards?)[ /&]*)+"
)
_KIND_HEADING = re.compile(rf"\W*(?:{_KIND}|モンスター|魔法|罠)(?:カード)?\W*", re.I)
_KIND_COLUMN = re.compile(r"(?:monster(?: ?/ ?\w+)*|spell|trap|skill)[\s|,;]+(?=\S)", re.I)
_COLUMN_TITLES = re.compile(r"\W*(?:card type\W+)?card name\b.*", re.I)
_SKILL = re.compile(r"(?:\(skill(?: card)?\)|\[skill\])$", re.I)
_CODE_FIRST = re.compile(r"(\d{5,10})(?:\W+(.*))?")
_NUMBER_FIRST = re.compile(r"([x×]?\d{1,4}x?)[\s,;|]+(.+)")
_WORD_EDGE = re.compile(r"(?<=[\W_])(?=\w)|(?<=\w)(?=[\s,;|:(\[【→⇒])|(?<=[a-z])(?=[A-Z])")
# Around a cut, marked by a NUL: "Jar #2", "Semi-Limited", "1.5" and "-1" must stay whole.
_MID_WORD = re.compile(r"#\0|\0 ?#\d|\w-\0|\d\.\0|-\0\d")
_TITLE = re.compile(
    r"forbidden\s*(?:&|and|/|,)\s*limited|\bban ?list\b"
    r"|\blist(?: update)?$(?<!on list)(?<!the list)",
    re.I,
)
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_MOST_STRAY_LINES = 2000
_MOST_CUTS = 24
_LONGEST_PHRASE = 80
_LONGEST_NAME = 90


@dataclass(frozen=True, slots=True)
class Cards:
    """Tells names from other words. Many names hold a comma, a number or a word like Forbidden."""

    catalogue: Catalogue
    series: Series

    def entry(self, written: str) -> Entry:
        name = written.strip()
        if _SKILL.search(name):
            return Entry(By.SKILL_NAME, _SKILL.sub("", name).strip(), Status())
        code = _CODE_FIRST.fullmatch(name)
        if code and not self.find(Entry(By.NAME, name, Status())):
            return Entry(By.CODE, int(code[1]), Status(), code[2] or "")
        return Entry(By.NAME, name, Status())

    def find(self, entry: Entry) -> KnownCard | None:
        return entry.look_up(self.catalogue, self.series)

    def knows(self, written: str) -> bool:
        entry = self.entry(written)
        card = self.find(entry)
        # Words after a code have to be its name, or they may be its status.
        return card is not None and (
            not entry.label or card in self.catalogue.namesakes(entry.label)
        )


class _Said(NamedTuple):
    """A heading has only a status. A name has no status unless its own line gives one."""

    number: int
    name: str = ""
    status: Status | None = None


class AnnouncementReader:
    """Feed it lines, then call `finish`."""

    def __init__(self, draft: Draft, cards: Cards) -> None:
        self._draft = draft
        self._cards = cards
        self._said: list[_Said] = []
        self._under: Status | None = None
        self._has_traditional = False
        self._unknown = 0
        self.prose: list[tuple[int, str]] = []
        """The lines that name no card: titles, dates and whatever was not understood."""

    def add(self, number: int, name: str, status: Status | None) -> None:
        self._said.append(_Said(number, name, status))

    def read(self, number: int, line: str) -> None:
        text = unicodedata.normalize("NFKC", line).strip().strip(",;|\t ")
        if fold(text) and not self._read(number, text):
            self.prose.append((number, text))
        # Such lines are the slow ones to read.
        if max(len(self.prose), self._unknown) > _MOST_STRAY_LINES:
            raise InputError(
                f"Over {_MOST_STRAY_LINES:,} lines name no card that Deckwright knows."
            )

    def finish(self) -> None:
        heading = None
        for number, name, status in self._with_statuses_beneath():
            if not name:
                heading = status
            elif status := status or heading:
                entry = self._cards.entry(name)._replace(status=status)
                self._draft.lines.append(Line(number, entry))
            elif self._cards.knows(name):
                self._draft.skip(number, name, "No heading or column gives this card a status.")
            else:
                self.prose.append((number, name))

    def _read(self, number: int, line: str) -> bool:
        text = _BULLET.sub("", line)
        kind = _KIND_COLUMN.match(text)
        bare = [text, *([text[kind.end() :]] if kind else [])]
        if name := next(filter(self._cards.knows, dict.fromkeys([*bare, line])), None):
            self.add(number, name, None)
        elif _KIND_HEADING.fullmatch(text) or _COLUMN_TITLES.fullmatch(text):
            self._has_traditional |= "traditional" in text.lower()
        elif (heading := self._heading(text)) is not None:
            # A remark on a line of its own, such as "New", leaves the heading as it is.
            if heading.in_words:
                self._start(number, heading.status)
        elif text.endswith(":") or resembles_heading(text):
            # The cards below must not be taken to belong to the heading above.
            self._start(number, None)
            return False
        else:
            found = self._cards_on(text, bare)
            self._said += [_Said(number, name, status) for name, status in found]
            return bool(found)
        return True

    def _heading(self, text: str) -> Phrase | None:
        if len(text) > _LONGEST_PHRASE:
            return None
        phrase = read_phrase(text, self._cards.series, loosely=text.endswith(":"))
        return phrase if phrase and (phrase.in_words or not phrase.status) else None

    def _cards_on(self, text: str, bare: list[str]) -> Sequence[tuple[str, Status | None]]:
        """`bare` is the text with and without what may be a column of card types."""
        read = partial(
            read_phrase,
            series=self._cards.series,
            with_traditional=self._has_traditional or len(bare) > 1,
        )
        cuts = [cut for each in bare for cut in _cuts(each) if self._cards.knows(cut[0])]
        if known := [(name, phrase) for name, rest in cuts if (phrase := read(rest))]:
            name, phrase = max(known, key=lambda reading: len(fold(reading[0])))
            if phrase.in_words or not self._under:
                return [(name, phrase.status)]
            # Under a heading, a number before the name counts lines. After it, it has to agree.
            agrees = phrase.status in (None, self._under) or not text.startswith(name)
            return [(name, None)] if agrees else []
        if listed := self._listed_after_status(text):
            return listed
        if _TITLE.search(text) or _YEAR.search(text) or any(speaks_of_status(r) for _, r in cuts):
            return []
        self._unknown += 1
        for name, rest in _cuts(bare[-1]):
            said = read(rest)
            if said and (said.in_words or not self._under) and _could_be_name(name):
                return [(name, said.status)]
        return [(text, None)] if _could_be_name(text) else []

    def _listed_after_status(self, text: str) -> list[tuple[str, Status | None]]:
        """As in "Forbidden: Pot of Greed, Raigeki"."""
        lead = re.fullmatch(r"(.{2,60}?)(?::|\t|[,;|】\]]| [-–—] )\s*(\S.*)", text)
        phrase = read_phrase(lead[1], self._cards.series) if lead else None
        if not (lead and phrase and phrase.status and phrase.in_words):
            return []
        names = list(self._names_in(lead[2]))
        is_title = read_phrase(names[0], self._cards.series, loosely=True) if names else None
        if is_title and not self._cards.knows(names[0]):
            return []
        return [(name, phrase.status) for name in names]

    def _names_in(self, text: str) -> Iterator[str]:
        parts = [part for part in re.split(r"[,;、\t|]", text) if fold(part)]
        while parts:
            sizes = range(min(len(parts), 3), 1, -1)
            size = next((n for n in sizes if self._cards.knows(",".join(parts[:n]))), 1)
            yield ",".join(parts[:size]).strip()
            del parts[:size]

    def _start(self, number: int, heading: Status | None) -> None:
        self._under = heading
        self._said.append(_Said(number, status=heading))

    def _with_statuses_beneath(self) -> list[_Said]:
        """A copied table can come one cell a line, which puts each status after its card."""
        said = self._said
        cards = [i for i, each in enumerate(said) if each.name and self._cards.knows(each.name)]
        headings = {i for i, each in enumerate(said) if not each.name and each.status}
        if not cards or not headings or min(headings) < cards[0]:
            return said
        if not all(i + 1 in headings for i in cards):
            return said
        return [
            each._replace(status=said[i + 1].status) if i + 1 in headings else each
            for i, each in enumerate(said)
            if each.name
        ]


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a line into a name and what may be its status, the shortest name first."""
    edges = list(_WORD_EDGE.finditer(text, max(1, len(text) - _LONGEST_PHRASE)))
    for edge in edges[-_MOST_CUTS:]:
        name, rest = text[: edge.start()], text[edge.start() :]
        if fold(name) and not _MID_WORD.search(f"{name[-2:]}\0{rest[:3]}"):
            yield _unquoted(name.strip(_EDGES)), rest
    if first := _NUMBER_FIRST.fullmatch(text):
        yield _unquoted(first[2]), first[1]


def _could_be_name(text: str) -> bool:
    is_sentence = (text.endswith((".", "。")) and len(text.split()) != 1) or text.endswith("。")
    return len(text) <= _LONGEST_NAME and not is_sentence and "://" not in text


def _unquoted(name: str) -> str:
    is_quoted = len(name) > 1 and name[0] == name[-1] == '"'
    return name[1:-1].replace('""', '"') if is_quoted else name
