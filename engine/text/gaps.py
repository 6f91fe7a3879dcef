"""Finding the clauses that kept a passage from being read."""

import re
from contextlib import suppress
from typing import Any

from engine.text.clauses import body
from engine.text.conditions import condition
from engine.text.costs import costs
from engine.text.materials import materials
from engine.text.parser import Rule
from engine.text.passages import read
from engine.text.pronouns import UnclearError
from engine.text.riders import rider
from engine.text.sentences import lead, standing
from engine.text.sequels import sequel
from engine.text.tokens import sentences

_BREAK = re.compile(
    r"\b(?:Requirement|Effect):(?: None\b)?|[:;●]|\.(?= [A-Z●(]|$)"
    r"|\b[Aa]ctivate (?:this effect(?=;)|1 of these effects)"
    r"|, (?:and if you do,|then\b,?|also\b,?)"
)
_OPENING = re.compile(r"^(?:you can|you may|then,|also,)(?: (?!only)|$)", re.IGNORECASE)
_CLAUSES: tuple[Rule[Any], ...] = (lead, costs, body, condition, materials)


def unread_clauses(passage: str, own_name: str) -> list[str]:
    """The clauses that no rule reads alone, with names and numbers masked so that alike ones tally.

    There are none when the trouble lies in how the clauses fit together.
    """
    whole = " ".join(sentences(passage, own_name)).replace(f'"{own_name}"', '"X"')
    pieces = _BREAK.split(re.sub(r'"[^"]+"', '"X"', whole))
    clauses = (_OPENING.sub("", piece.strip()) for piece in pieces)
    unread = (clause for clause in clauses if re.search(r"\w", clause) and not _is_read(clause))
    return [re.sub(r"\d+", "N", clause[0].lower() + clause[1:]) for clause in unread]


def _is_read(clause: str) -> bool:
    with suppress(UnclearError):
        as_sentence = (read(rule, f"{clause}.", "") for rule in (rider, standing, sequel))
        return any(read(rule, clause, "") for rule in _CLAUSES) or any(as_sentence)
    return False
