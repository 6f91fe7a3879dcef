"""Answers to "Did you mean…?". They travel with the form, so the pasted text stays as it is."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from cards.decklist import CardRef
from decks.files import Unresolved

LEAVE_OUT = "out"


class Question(NamedTuple):
    unknown: Unresolved
    field: str
    answer: str
    """The code of a near match, LEAVE_OUT, or nothing to keep the card as it is."""


def questions_for(unresolved: Iterable[Unresolved], form: Mapping[str, Any]) -> list[Question]:
    questions = []
    for unknown in unresolved:
        # Named after the card and not its place, so that an answer outlives edits to the text.
        field = "pick-" + sha256(repr(unknown.ref).encode()).hexdigest()[:12]
        offered = [LEAVE_OUT, *(str(card.code) for card in unknown.near)]
        answer = form.get(field, "")
        questions.append(Question(unknown, field, answer if answer in offered else ""))
    return questions


def picks_in(questions: Iterable[Question]) -> dict[CardRef, int | None]:
    return {
        question.unknown.ref: None if question.answer == LEAVE_OUT else int(question.answer)
        for question in questions
        if question.answer
    }
