"""Players' shorthand, spelt out in the wording that the grammar reads.

The starter set is written in it. It changes words and never meaning, and whatever the grammar then
cannot read is unsupported like any other text.
"""

import re
from dataclasses import replace

from engine.facts import CardFacts

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_START = r"(?:^|(?<=\. )|(?<=\n))"
# A noun phrase runs to the end of its clause.
_CLAUSE = r"([^.;]+?)(?=[.;]|, (?:but|then|also|and|except|in)\b| during )"
_NOUN = r"((?:[\w/-]+ |§\d+ )*?(?:monsters?|cards?|Spells and Traps|Spells?/Traps?))\b"

_REWRITES = [
    # Whole rules
    (r"That Summon is hard once per turn", "You can only Special Summon § once per turn this way"),
    (r"Each effect is hard once per turn", "You can only use each effect of § once per turn"),
    (r"Hard once per turn", "You can only use this effect of § once per turn"),
    (r"One activation per turn", "You can only activate 1 § per turn"),
    (
        r"One of its effects per turn, once",
        "You can only use 1 § effect per turn, and only once that turn",
    ),
    (r"No Normal Summon or Set", "Cannot be Normal Summoned/Set"),
    (r"No Special Summon\.", "Cannot be Special Summoned."),
    (r"(\w+) Summon only\.", r"Must be \1 Summoned."),
    (
        r"No substitute materials",
        "A Fusion Summon of this card can only be done with the above Fusion Materials",
    ),
    (
        r"No Special Summons in the turn you activate it",
        "You cannot Special Summon the turn you activate this card",
    ),
    (
        r"No Special Summons in the turn you use",
        "You cannot Special Summon monsters the turn you activate",
    ),
    (r"Never (\w+) Material", r"Cannot be used as \1 Material"),
    (
        r"No drawing by card effects in the turn you activate it",
        "You cannot draw cards by card effects the turn you activate this card",
    ),
    (
        r"No drawing by card effects for the rest of this turn",
        "For the rest of this turn, you cannot draw cards by card effects",
    ),
    (
        r"you are locked into ([^.]+)",
        r"you cannot Special Summon monsters for the rest of this turn, except \1",
    ),
    (r"Its Ritual Spell is", "You can Ritual Summon this card with"),
    (r"Its Maximum pieces are", "You can Maximum Summon this card together with"),
    (r"Always named (§\d+)\.", r"(This card's name is always treated as \1.)"),
    (r"Always (an? §\d+ card)\.", r"(This card is always treated as \1.)"),
    (
        r"Named (§\d+) on the field and in the GY",
        r"This card's name becomes \1 while on the field or in the GY",
    ),
    (r"Playable from hand while ([^.]+)", r"If \1, you can activate this card from your hand"),
    (r"It equips to (.+?) only\.", r"Equip only to \1."),
    (
        r"Piercing\.",
        "If this card attacks a Defense Position monster, inflict piercing battle damage.",
    ),
    (r"Battle cannot destroy it", "Cannot be destroyed by battle"),
    (
        r"It may attack twice a Battle Phase",
        "This card can make a second attack during each Battle Phase",
    ),
    (
        r"Opposing Traps cannot destroy it",
        "This card cannot be destroyed by your opponent's Trap Card effects",
    ),
    (
        r"opposing effects cannot destroy it",
        "it cannot be destroyed by your opponent's card effects",
    ),
    (
        r"neither battle nor effects can destroy it",
        "it cannot be destroyed by battle or card effects",
    ),
    (r"can neither attack nor change position", "cannot attack or change its battle position"),
    (
        r"This card takes that monster with it when it leaves play, and",
        "When this card leaves the field, destroy that monster. This card",
    ),
    (
        r"This card goes when that monster is destroyed",
        "When that monster is destroyed, destroy this card",
    ),
    (
        r"You win if your hand holds this card, ([^.]+)",
        r"If you have \1 in addition to this card in your hand, you win the Duel",
    ),
    (
        r"Xyz Summon it on top of (?:a )?friendly (§\d+|[^.]+)",
        r"Xyz Summon this card by using 1 \1 you control as material",
    ),
    (
        r"that would add a card from the Deck to the hand, ([^,]+), or ([^:]+):([^.]+)\.",
        r"that includes any of these effects:\3. "
        r"● Add a card from the Deck to the hand. ● \1. ● \2.",
    ),
    (
        r"no card can go from a Main Deck to a hand for the rest of this turn",
        "for the rest of this turn, "
        "cards cannot be added from either player's Main Deck to the hand",
    ),
    (r"(●.*?\.) (?=You can only)", r"\1\n"),
    # What comes before the colon
    (r"Quick, ([^:]+):", r"\1 (Quick Effect):"),
    (r"Quick:", "(Quick Effect):"),
    (r"once a turn", "once per turn"),
    (r"On activation: (Pay|Target)\b", r"Activate this card by \1ing"),
    (r"On activation:", "When this card is activated:"),
    (
        r"\b(if|when) ((?:\w+ (?:or \w+ )?)?Summoned|sent|banished|destroyed)\b",
        r"\1 this card is \2",
    ),
    (r"\bwhile in the GY", "if this card is in your GY"),
    (r"of a turn it was", "of the turn this card was"),
    (r"\bin ((?:the|your|your opponent's) (?:\w+ Phase|Damage Step|turn)(?! you))", r"during \1"),
    (r"When battle sends it to the GY", "When this card is destroyed by battle and sent to the GY"),
    (r"When it sends an opposing monster", "When it sends an opponent's monster"),
    (
        r"When it sends (an?[\w' ]+) to the GY by battle",
        r"When this card destroys \1 by battle and sends it to the GY",
    ),
    (r"If it deals battle damage", "If this card inflicts battle damage to your opponent"),
    (r"When an opposing monster attacks", "When an opponent's monster declares an attack"),
    (r"When any ([\w ]*monster) attacks", r"When a \1 declares an attack"),
    (r"When either player Summons", "When a monster is Summoned"),
    (
        r"your opponent adds a card from the Main Deck to the hand outside",
        "a card is added from the Main Deck to your opponent's hand, except during",
    ),
    (
        r"battle or an effect destroys it on the field",
        "this card on the field is destroyed by battle or card effect",
    ),
    (r"battle or an effect destroys ([^:,]+)", r"\1 is destroyed by battle or card effect"),
    (r"When battle destroys ([^:,]+)", r"When \1 is destroyed by battle"),
    (r"If attacked", "If this card is targeted for an attack"),
    # Verbs
    (r"\bmay\b", "can"),
    (rf"\bsearch for {_CLAUSE}", r"add \1 from your Deck to your hand"),
    (rf"\brecruit {_CLAUSE}", r"Special Summon \1 from your Deck"),
    (rf"\bdump {_CLAUSE}", r"send \1 from your Deck to the GY"),
    (rf"\brecycle {_CLAUSE}", r"shuffle \1 from your GY into the Deck"),
    (rf"\bbounce {_CLAUSE}", r"return \1 to the hand"),
    (r"\brevive this card", "Special Summon this card from your GY"),
    (r"\brevive\b", "Special Summon"),
    (r"\bmill one\b", "send the top card of your Deck to the GY"),
    (r"\bmill (\w+)", r"send the top \1 cards of your Deck to the GY"),
    (r"\bexcavate (\w+) cards", r"excavate the top \1 cards of your Deck"),
    (r"\btake it back", "add it to your hand"),
    (r"\bturn it face-down", "change it to face-down Defense Position"),
    (r"\byou control it until", "take control of it until"),
    (r"\bgive your opponent (\d+) life", r"your opponent gains \1 LP"),
    (r"\bdeal (\d+ )?damage", r"inflict \1damage to your opponent"),
    (
        r"(Summon is attempted[^;]*; )negate and destroy it",
        r"\1negate the Summon or activation, and if you do, destroy that card",
    ),
    (r"When a (Special )?Summon is attempted or", r"When a monster would be \1Summoned, or"),
    (r"\bnegate and destroy it", "negate the activation, and if you do, destroy that card"),
    (r"\bdetach (\w+)(?=[,;])", r"detach \1 material from this card"),
    (rf"{_START}You (?=draw )", ""),
    (r"\b(draws?|discard) (\w+)(?=[.,;]| per )", r"\1 \2 cards"),
    (r"\bdiscard it from hand", "discard this card"),
    (r"\bTribute it from the field", "Tribute this card"),
    (r"\bsend it from the field", "send this face-up card from your field"),
    (r"\bbanish it from the field", "banish this card you control"),
    (r"\bbanish it from the GY", "banish this card from your GY"),
    (r"\b(discard [^.;,]+) from hand", r"\1"),
    (r"(Special Summon it|Special Summoned) from hand", r"\1 (from your hand)"),
    (r"Special Summon it \(", "Special Summon this card ("),
    (r"\bout of (hand[^,]*), (Special Summon [^.]+)", r"\2 from \1"),
    (
        r"(Fusion Monster) with materials from (hand or field)",
        r"\1 from your Extra Deck, using monsters from \2 as material",
    ),
    (
        r"(Fusion Monster), banishing its materials",
        r"\1 from your Extra Deck, by banishing Fusion Materials mentioned on it",
    ),
    (
        r"Fusion Summon one Fusion Monster with face-up materials from your field",
        "Fusion Summon by sending face-up monsters from your field to the GY as material",
    ),
    (
        r"Ritual Summon (§\d+) with Tributes from hand or field worth at least (\d+) Levels",
        r"This card is used to Ritual Summon \1. You must also Tribute monsters from your hand "
        r"or field whose total Levels equal \2 or more",
    ),
    (r"\bchoose one;", "activate 1 of these effects;"),
    (r"\band if so\b", "and if you do"),
    (
        r"keep one and shuffle the rest back",
        "add 1 of them to your hand, also, after that, shuffle the rest back into your Deck",
    ),
    (
        r"keep one and bury the rest",
        "add 1 of them to your hand, also place the rest on the bottom of your Deck in any order",
    ),
    (r"It destroys itself", "Destroy this card"),
    (r"\bit defends\b", "change this card to Defense Position"),
    (r"\bboth are destroyed", "destroy them"),
    # Nouns
    (r"\bthe opposing GY", "your opponent's GY"),
    (rf"\bopposing {_NOUN}", r"\1 your opponent controls"),
    (rf"\bfriendly {_NOUN}", r"\1 you control"),
    (r"\bwith another name", "other than §"),
    (r"\bIts holder\b", "The equipped monster"),
    (r"\bthe attacker\b", "the attacking monster"),
    (r"\bfrom hand\b", "from your hand"),
    (r"\bleaves play\b", "leaves the field"),
    (r"your linked zone", "your zone this card points to"),
    (r"\bin play\b", "on the field"),
    (r"\bfor the turn\b", "until the end of this turn"),
    (r"\blife\b(?! points)", "LP"),
    (r"\bat most (\w+)", r"\1 or less"),
    (r"\bat least (\d+) (?=ATK|DEF)", r"\1 or more "),
    (r"(ATK|DEF|LP|cards) per (?!turn)", r"\1 for each "),
    *((rf"(?<!this )\b{word}\b", str(number)) for number, word in enumerate(_NUMBERS, 1)),
]
_PATTERNS = [(re.compile(pattern, re.IGNORECASE), longer) for pattern, longer in _REWRITES]
_TEXTS = ("text", "pendulum_text", "requirement", "summoning_condition")


def longhand(text: str, own_name: str) -> str:
    # Names are set aside as §0, §1..., and a bare § is the card's own.
    names: list[str] = []

    def set_aside(name: re.Match[str]) -> str:
        names.append(name[0])
        return f"§{len(names) - 1}"

    text = re.sub(r'"[^"]+"|§\d*', set_aside, text)
    for pattern, longer in _PATTERNS:
        text = pattern.sub(longer, text)
    return re.sub(r"§(\d*)", lambda m: names[int(m[1])] if m[1] else f'"{own_name}"', text)


def in_longhand(facts: CardFacts) -> CardFacts:
    """A paraphrased card with its texts spelt out. Any other card is left as it is."""
    if not facts.paraphrased:
        return facts
    text, pendulum_text, requirement, condition = (
        longhand(getattr(facts, field), facts.name) for field in _TEXTS
    )
    return replace(
        facts,
        text=text,
        pendulum_text=pendulum_text,
        requirement=requirement,
        summoning_condition=condition,
    )
