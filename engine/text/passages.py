"""Reading a text box as passages: runs of sentences that make one effect or rule."""

from dataclasses import dataclass
from typing import TypeVar

from engine.effects.steps import May, SummonAsMonster
from engine.text import unread
from engine.text.building import Box
from engine.text.meanings import Activated, Continuous, Instruction, Lead, Sentence
from engine.text.parser import Rule
from engine.text.pronouns import UnclearError
from engine.text.riders import rider
from engine.text.sentences import sentence, standing
from engine.text.tokens import sentences, tokenize

T = TypeVar("T")

NOT_UNDERSTOOD = "Not understood."
_LONGEST_SENTENCE = 200
_LONGEST_PASSAGE = 4


@dataclass(frozen=True)
class Passage:
    text: str
    meaning: Sentence | None
    trouble: str = NOT_UNDERSTOOD


def read(rule: Rule[T], text: str, own_name: str) -> T | None:
    """The text's one meaning. Two different meanings are as bad as none."""
    tokens = tokenize(text, own_name)
    readings = rule.readings(tokens) if len(tokens) <= _LONGEST_SENTENCE else []
    if len(readings) > 1:
        raise UnclearError("it can be read in more than one way")
    return readings[0] if readings else None


def trouble_with(error: UnclearError) -> str:
    return f"Not understood: {error}."


def passages(box: Box, text: str) -> list[Passage]:
    left = sentences(text, box.facts.name)
    found: list[Passage] = []
    while left:
        passage, length = _next_passage(box, left, found)
        left = left[length:]
        previous = found[-1] if found else None
        if previous and _continues(box, previous, passage):
            # Half an effect is not run: the part that was missed may be its price.
            found[-1] = Passage(f"{previous.text} {passage.text}", None)
        else:
            found.append(passage)
    return found


def _next_passage(box: Box, left: list[str], earlier: list[Passage]) -> tuple[Passage, int]:
    """The longest run of sentences that reads as one."""
    opens_card = not box.stays and not any(_is_effect(box, passage) for passage in earlier)
    for length in range(min(len(left), _LONGEST_PASSAGE), 0, -1):
        text = " ".join(left[:length])
        try:
            meaning = _meaning(box, text, opens_card=opens_card)
        except UnclearError as error:
            return Passage(text, None, trouble_with(error)), length
        if meaning:
            return Passage(text, meaning), length
    return Passage(left[0], None), 1


def _meaning(box: Box, text: str, *, opens_card: bool) -> Sentence | None:
    name = box.facts.name
    meaning = read(rider, text, name) or (None if opens_card else read(standing, text, name))
    meaning = meaning or read(sentence, text, name)
    if not isinstance(meaning, Instruction):
        return meaning
    first = meaning.steps[0]
    if isinstance(first, SummonAsMonster) or (opens_card and not isinstance(first, May)):
        return Activated(Lead(), False, (), meaning.steps)
    return None


def _is_effect(box: Box, passage: Passage) -> bool:
    if passage.meaning is None:
        return not box.stays or not unread.may_continue_effect(passage.text)
    return isinstance(passage.meaning, Activated)


def _continues(box: Box, previous: Passage, passage: Passage) -> bool:
    if passage.meaning is None:
        belongs = unread.may_continue_effect(passage.text)
    else:
        # "It gains 500 ATK", after an effect, is not about this card.
        belongs = isinstance(passage.meaning, Continuous) and unread.opens_with_pronoun(
            passage.text
        )
    return belongs and _is_effect(box, previous)
