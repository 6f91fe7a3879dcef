"""A script in the making: relating a card's passages to one another."""

from dataclasses import dataclass, field, replace

from engine.effects.conditions import Condition
from engine.effects.flow import IfAble
from engine.effects.nouns import Role
from engine.effects.script import Effect, EffectKind, Reading, Script, Status, Summoning
from engine.effects.statics import Ability, Grant
from engine.effects.steps import Equip, SummonAsMonster, every_step
from engine.effects.trees import parts_of
from engine.effects.words import Happening, Zone
from engine.facts import Kind
from engine.text import building, meanings, unread
from engine.text.blankets import with_reach
from engine.text.building import Box
from engine.text.meanings import Reach, Rider, Sentence
from engine.text.oaths import sworn
from engine.text.passages import Passage, trouble_with
from engine.text.passages import passages as read_passages
from engine.text.pronouns import Antecedents, UnclearError
from engine.text.sense import check_reminder

_PACIFIST = Effect(
    kind=EffectKind.CONTINUOUS,
    zones=(Zone.MONSTER,),
    statics=(Grant(Role.THIS, Ability.CANNOT_ATTACK),),
)
_ACTIVATED = (EffectKind.CARD, EffectKind.IGNITION, EffectKind.TRIGGER, EffectKind.QUICK)


@dataclass(eq=False)
class Entry:
    """A passage and what it has become so far."""

    text: str
    effects: list[Effect] = field(default_factory=list)
    granted: list[Effect] = field(default_factory=list)
    note: str = ""
    trouble: str = ""

    def shut_down(self, trouble: str) -> None:
        self.effects, self.granted, self.trouble = [], [], trouble

    def reading(self, status: Status) -> Reading:
        if not self.trouble:
            gifts = (f"For the Xyz Monster that holds it: {each}" for each in self.granted)
            words = [*map(str, self.effects), *gifts, self.note]
            return Reading(self.text, status, " ".join(words).strip())
        if unread.is_inert(self.text):
            return Reading(self.text, Status.INERT, "It needs an opponent who has cards.")
        return Reading(self.text, Status.UNSUPPORTED, self.trouble)


class Draft:
    def __init__(self, status: Status) -> None:
        self.status = status
        self.summoning = Summoning()
        self.archetypes: list[str] = []
        self.effects: list[Effect] = []
        self.granted: list[Effect] = []
        self.readings: list[Reading] = []

    def script(self) -> Script:
        return Script(
            effects=(*self.effects, *self._without_offers()),
            granted=tuple(self.granted),
            summoning=self.summoning,
            archetypes=tuple(self.archetypes),
            readings=tuple(self.readings),
        )

    def _without_offers(self) -> list[Effect]:
        """A way to play the card and decline its effect on activation.

        It is no question and comes last, so that stored games keep their answers and numbers.
        """
        return [
            replace(effect, steps=())
            for effect in self.effects
            if effect.kind is EffectKind.CARD and effect.steps
            if isinstance(effect.steps[0], IfAble)
        ]

    def add_box(self, box: Box, passages: list[Passage], only_if: Condition | None = None) -> None:
        entries = [self._entry(box, passage) for passage in passages]
        unread_entries = [
            e for e, p in zip(entries, passages, strict=True) if e.trouble and not p.by_choice
        ]
        if box.home is not Zone.MONSTER and box.stays:
            _add_plain_activation(box, passages, entries)
        for n, passage in enumerate(passages):
            if isinstance(passage.meaning, Rider):
                _apply_rider(passage.meaning, entries, n)
        for passage in passages:
            if isinstance(passage.meaning, meanings.FromHand):
                _allow_from_hand(passage.meaning.condition, entries)
            elif isinstance(passage.meaning, meanings.WhenJustSet):
                _allow_when_just_set(box, passage.meaning, entries)
        _follow_trap_monster(entries)
        for entry in unread_entries:
            self._take_precautions(box, entry, entries)
        for entry in entries:
            if only_if:
                entry.effects = [_provided(effect, only_if) for effect in entry.effects]
            self.effects += entry.effects
            self.granted += entry.granted
            if entry.text:
                self.readings.append(entry.reading(self.status))

    def _entry(self, box: Box, passage: Passage) -> Entry:
        entry = Entry(passage.text)
        try:
            if passage.meaning is None:
                entry.shut_down(passage.trouble)
            else:
                self._interpret(box, passage.meaning, entry)
                check_reminder(passage.text, entry.effects)
                entry.effects[:] = [with_reach(e, passage.text, box.facts) for e in entry.effects]
        except UnclearError as error:
            entry.shut_down(trouble_with(error))
        return entry

    def _interpret(self, box: Box, meaning: Sentence, entry: Entry) -> None:
        match meaning:
            case meanings.Several():
                for each in meaning.sentences:
                    self._interpret(box, each, entry)
            case meanings.Activated():
                entry.effects.append(building.activated_effect(box, meaning))
            case meanings.Continuous():
                entry.effects.append(building.continuous_effect(box, meaning))
            case meanings.Replacement():
                entry.effects.append(building.replacement_effect(box, meaning))
            case meanings.Procedure() if box.home is Zone.MONSTER:
                entry.effects.append(building.procedure_effect(meaning))
            case meanings.SummonRule() if box.home is Zone.MONSTER:
                self.summoning = replace(self.summoning, **dict(meaning.changes))
                entry.note = str(Summoning(**dict(meaning.changes)))
            case meanings.Procedure() | meanings.SummonRule():
                raise UnclearError("this rule is modelled only for monsters")
            case meanings.Gift():
                (entry.granted if meaning.to_host else entry.effects).extend(_given(box, meaning))
            case meanings.Remark():
                self.archetypes += filter(None, [meaning.archetype])
                entry.note = "The rules already provide for this."
            case _:
                entry.note = "Applied to the effects that it is about."

    def _take_precautions(self, box: Box, cause: Entry, entries: list[Entry]) -> None:
        """Shut down whatever an unread passage might have restricted."""
        text, each = cause.text, unread.statements(cause.text, box.facts.name)
        has_drawback = any(map(unread.is_drawback, each))
        if unread.limits_effects(text):
            for entry in entries:
                if any(e.kind in _ACTIVATED or (e.statics and e.costs) for e in entry.effects):
                    entry.shut_down("Not used: a limit on it was not understood.")
        if box.home is not Zone.MONSTER:
            if unread.limits_activation(text) or (box.stays and has_drawback):
                _shut_down(
                    entries, (EffectKind.CARD,), "Not used: a restriction was not understood."
                )
                cause.trouble += " The card is not activated."
        elif has_drawback or any(map(unread.limits_summon, each)):
            self.summoning = replace(self.summoning, normal=False, special=False)
            cause.trouble += " It may be a restriction, so the card is not Summoned."
        elif any(map(unread.limits_attack, each)):
            self.effects.append(_PACIFIST)
            cause.trouble += " It may be a restriction, so the card does not attack."


def _given(box: Box, gift: meanings.Gift) -> list[Effect]:
    """The effects in a list, which is read as a text box of its own."""
    inner, found = Draft(Status.COMPILED), read_passages(box, gift.text)
    inner.add_box(box, found, Antecedents((), Role.THIS, None).resolve(gift.condition))
    stays_inside = all(
        each.meaning.reach is Reach.PREVIOUS for each in found if isinstance(each.meaning, Rider)
    )
    if (
        box.home is not Zone.MONSTER
        or not stays_inside
        or not inner.script().modelled
        or not inner.effects
        or inner.summoning != Summoning()
        or any(effect.zones != (Zone.MONSTER,) for effect in inner.effects)
    ):
        raise UnclearError("an effect in its list was not read")
    if any(each.status is Status.INERT for each in inner.readings):
        raise UnclearError("an effect in its list needs an opponent who has cards")
    if gift.on_summon and not all(map(_answers_own_summon, inner.effects)):
        raise UnclearError("only a gift for the moment of the Summon is modelled")
    return inner.effects


def _answers_own_summon(effect: Effect) -> bool:
    return bool(effect.triggers) and all(
        on.happening is Happening.SUMMON and on.subject is Role.THIS for on in effect.triggers
    )


def _shut_down(entries: list[Entry], kinds: tuple[EffectKind, ...], trouble: str) -> None:
    for entry in entries:
        if any(effect.kind in kinds for effect in entry.effects):
            entry.shut_down(trouble)


def _provided(effect: Effect, condition: Condition) -> Effect:
    conditions = (condition, effect.condition) if effect.condition else (condition,)
    return replace(effect, condition=building.all_of(conditions))


def _add_plain_activation(box: Box, passages: list[Passage], entries: list[Entry]) -> None:
    """A card that stays on the field can be played even if its text does not say so."""
    stated = [e for e in entries if any(effect.kind is EffectKind.CARD for effect in e.effects)]
    is_equip = Kind.EQUIP in box.facts.kinds
    for entry in stated:
        steps = (step for effect in entry.effects for step in every_step(effect.steps))
        if is_equip and not any(isinstance(step, Equip) for step in steps):
            entry.shut_down("Not understood: it is unclear what the card is equipped to.")
    # A Trap or an Equip Spell whose first sentence is unread may be doing something else with it.
    opens_unread = bool(entries) and bool(entries[0].trouble) and (box.is_trap or is_equip)
    if stated or opens_unread:
        return
    effect = building.equip_activation(box) if is_equip else box.activation()
    for rule in parts_of(tuple(passage.meaning for passage in passages)) if is_equip else ():
        if isinstance(rule, meanings.EquipOnly):
            effect = building.equip_activation(box, rule.filter, rule.whose)
    entries.append(Entry("", [effect]))


def _follow_trap_monster(entries: list[Entry]) -> None:
    """The other effects of a Trap that Summons itself are the monster's."""
    steps = (step for entry in entries for effect in entry.effects for step in effect.steps)
    if any(isinstance(step, SummonAsMonster) for step in steps):
        for entry in entries:
            entry.effects = [
                replace(effect, zones=(Zone.MONSTER,))
                if effect.zones == (Zone.SPELL,) and effect.kind is not EffectKind.CARD
                else effect
                for effect in entry.effects
            ]


def _allow_from_hand(condition: Condition, entries: list[Entry]) -> None:
    for entry in entries:
        entry.effects += [
            replace(_provided(effect, condition), zones=(Zone.HAND,))
            for effect in entry.effects
            if effect.kind is EffectKind.CARD
        ]


def _allow_when_just_set(box: Box, leave: meanings.WhenJustSet, entries: list[Entry]) -> None:
    for entry in entries:
        entry.effects += [
            replace(
                _provided(effect, leave.condition) if leave.condition else effect,
                zones=(box.home,),
                costs=leave.costs + effect.costs,
                when_just_set=True,
            )
            for effect in entry.effects
            if effect.kind is EffectKind.CARD and effect.speed > 1 and box.home in effect.zones
        ]


def _apply_rider(rider: Rider, entries: list[Entry], at: int) -> None:
    before = [e for e in entries[:at] if e.trouble or e.granted or any(map(_is_used, e.effects))]
    if rider.unnegatable:
        before = [e for e in entries[:at] if e.trouble or e.effects]
    follows = any(entry.text and (entry.trouble or entry.effects) for entry in entries[at:])
    reached = {
        Reach.PREVIOUS: before[-1:],
        Reach.EARLIER: before,
        Reach.FOLLOWING: entries[at:] if follows else before,
    }.get(rider.reach, entries)
    for entry in reached:
        if rider.reach is Reach.PREVIOUS:
            entry.granted = [
                _ridden(each, rider, entries.index(entry) + 1) for each in entry.granted
            ]
        if not entry.text and rider.reach is not Reach.CARD:
            continue  # Merely playing a card is not one of its effects.
        number = entries.index(entry) + 1
        entry.effects = [
            _ridden(effect, rider, number)
            if rider.unnegatable or _is_reached(effect, rider.reach)
            else effect
            for effect in entry.effects
        ]


def _is_used(effect: Effect) -> bool:
    """Whether a limit can count it: a replacement effect is used, though it is continuous."""
    return not effect.statics or bool(effect.costs)


def _is_reached(effect: Effect, reach: Reach) -> bool:
    if reach is Reach.CARD:
        return effect.kind is EffectKind.CARD
    if effect.kind is EffectKind.PROCEDURE:
        return reach is Reach.PREVIOUS
    return bool(effect.steps) if effect.kind in _ACTIVATED else bool(effect.costs)


def _ridden(effect: Effect, rider: Rider, number: int) -> Effect:
    limit = rider.limit
    if limit and rider.each:
        box = "Pendulum Effect" if Zone.PENDULUM in effect.zones else "effect"
        limit = replace(limit, shared_as=f"{box} {number} of {limit.shared_as}")
    for oath in filter(None, (rider.oath, *rider.further_oaths)):
        effect = sworn(effect, oath, spares_own=rider.spares_own)
    return replace(
        _provided(effect, rider.condition) if rider.condition else effect,
        limits=(*effect.limits, *filter(None, [limit]), *rider.further_limits),
        unanswerable=effect.unanswerable or rider.unanswerable,
        unnegatable=effect.unnegatable or rider.unnegatable,
    )
