"""The odds the slow way, from the cards' own rules, sharing no code with the solver."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

GREED, UPSTART = "Pot of Greed", "Upstart Goblin"
DESIRES, EXTRAVAGANCE = "Pot of Desires", "Pot of Extravagance"
PROSPERITY, DUALITY = "Pot of Prosperity", "Pot of Duality"
DRAWS = {GREED, UPSTART, DESIRES, EXTRAVAGANCE}


def meets(question, hand):
    def fits(alternative):
        roles = [name for name, need in alternative.items() for _ in range(need.min)]
        return all(
            need.max is None or sum(card in question.groups[name] for card in hand) <= need.max
            for name, need in alternative.items()
        ) and any(
            all(card in question.groups[role] for card, role in zip(cards, roles, strict=True))
            for cards in permutations(hand, len(roles))
        )

    return any(map(fits, question.any_of))


def without(cards, *taken):
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def average(deck, count, outcome):
    deals = list(combinations(deck, count))
    known = {cards: outcome(cards) for cards in set(deals)}
    return Fraction(sum(known[cards] for cards in deals), len(deals))


def depths(spell, played, deck_size, extra_deck):
    """How many cards the Spell may show now."""
    barred = {
        DESIRES: {DESIRES, PROSPERITY, EXTRAVAGANCE},
        EXTRAVAGANCE: set(played),
        PROSPERITY: {PROSPERITY, *DRAWS},
        DUALITY: {DUALITY},
    }.get(spell, {PROSPERITY, EXTRAVAGANCE})
    paid = [cards for cards in (3, 6) if cards <= extra_deck]
    shows = {EXTRAVAGANCE: [cards // 3 for cards in paid], PROSPERITY: paid, DUALITY: [3]}
    reach = deck_size - 10 * (DESIRES in (spell, *played))
    options = shows.get(spell, [1 if spell == UPSTART else 2])
    return [] if barred & set(played) else [depth for depth in options if depth <= reach]


def brute_force(question):
    is_met = cache(lambda hand: meets(question, hand))

    @cache
    def best(hand, deck, played):
        if is_met(hand):
            return 1
        return max(
            (
                play(spell, depth, without(hand, spell), deck, (*played, spell))
                for spell in set(hand) & set(question.draw_spells)
                for depth in depths(spell, played, len(deck), question.extra_deck)
            ),
            default=0,
        )

    def play(spell, depth, hand, deck, played):
        def taking(taken, gone):
            return best(tuple(sorted(hand + taken)), without(deck, *gone), played)

        def outcome(shown):
            if spell in DRAWS:
                return taking(shown, shown)
            return max(taking((card,), shown if spell == PROSPERITY else [card]) for card in shown)

        return average(deck, depth, outcome)

    deck = tuple(sorted(card for card, copies in question.deck.items() for _ in range(copies)))
    return average(deck, question.hand_size, lambda hand: best(hand, without(deck, *hand), ()))
