import secrets
from functools import lru_cache

from django.conf import settings
from django.db import models

from cards.custom import NO_CARDS, CardSet
from engine.facts import Game
from rules.custom.card_definitions import Definition, read_cards
from rules.formats.definitions import read_terms
from rules.formats.terms import Format

CUSTOM_PREFIX = "custom-"


def new_slug() -> str:
    """Unguessable, because knowing the slug is what sharing a format means."""
    return CUSTOM_PREFIX + secrets.token_hex(8)


class CustomFormat(models.Model):
    """A player's own format."""

    slug = models.SlugField(primary_key=True, default=new_slug, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="formats"
    )
    name = models.CharField(max_length=80)
    summary = models.TextField(blank=True)
    fixed_day = models.DateField(null=True, blank=True)
    terms = models.JSONField(help_text="As rules.formats.definitions writes them.")
    retired = models.BooleanField(
        default=False, help_text="Gone from its owner's menus. Decks that use it still can."
    )
    cards_token = models.CharField(
        max_length=32,
        blank=True,
        db_default="",
        default="",
        help_text="Changes whenever its cards do, which tells every process to load them again.",
    )
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name

    def as_format(self) -> Format:
        terms = read_terms(self.terms)
        return Format(
            slug=self.slug,
            name=self.name,
            group="Custom",
            summary=self.summary,
            terms=terms,
            fixed_day=self.fixed_day,
            cards=_cards(self.slug, self.cards_token, terms.game) if self.cards_token else NO_CARDS,
        )


class CustomCard(models.Model):
    """Write to it through `rules.custom.card_saving`, which renews the format's token."""

    format = models.ForeignKey(CustomFormat, models.CASCADE, related_name="cards")
    code = models.BigIntegerField(help_text="A copy of the format has the same codes.")
    definition = models.JSONField(help_text="As rules.custom.card_definitions reads it.")
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["format", "code"], name="one_card_per_code")]


def stored_cards(slug: str) -> dict[int, Definition]:
    """The definitions of a format's cards by code, without the deleted ones."""
    rows = CustomCard.objects.filter(format=slug, deleted_at=None)
    return dict(rows.values_list("code", "definition"))


@lru_cache(128)
def _cards(slug: str, token: str, game: Game) -> CardSet:
    rows = list(CustomCard.objects.filter(format=slug))
    deleted = {row.code for row in rows if row.deleted_at}
    return read_cards({row.code: row.definition for row in rows}, slug, game, deleted)
