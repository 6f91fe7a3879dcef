import secrets

from django.conf import settings
from django.db import models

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
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name

    def as_format(self) -> Format:
        return Format(
            slug=self.slug,
            name=self.name,
            group="Custom",
            summary=self.summary,
            terms=read_terms(self.terms),
            fixed_day=self.fixed_day,
        )
