"""Tells which format a text is in, and hands it to that format's reader."""

import re

from decks.files.finder import CardFinder
from decks.files.formats import json_decks, links, mycard, omega, table, text, ydk, ydke
from decks.files.lines import check_lines, is_comment, split_lines, tidy
from decks.files.listing import Listing
from decks.files.packing import damaged, from_base64
from engine.errors import InputError

_JSON = re.compile(r"""\s*(?:\{|\[\s*(?:["{\[]|\]\s*$|[0-9]+\s*,|[0-9]+\s*\]\s*$))""")
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|head|body)", re.I)
_BANLIST_ENTRY = re.compile(r"[0-9]{3,} +-?[0-3](?: |$)")
_BASE64 = re.compile(r"[\w+/-]{4,}={0,2}|={1,2}", re.A)
_LONGER_THAN_A_WORD = 32


def read_listing(content: str, finder: CardFinder) -> Listing:
    raw = split_lines(content)
    content = "\n".join(raw)
    if not content.strip():
        raise InputError("The deck is empty.", code="no_cards")
    if _MARKUP.match(content):
        raise InputError("This is a web page or XML. Export the deck, or copy its list as text.")
    lines = [line if line.isdecimal() else tidy(line) for line in raw]
    if listing := _read_link(content, lines):
        return listing
    if ydke.BARE.fullmatch(content):
        return ydke.read(f"ydke://{content.strip()}")
    if _JSON.match(content):
        return json_decks.read(content, finder)
    _refuse_banlist(lines)
    lines = ydk.unfold(lines)
    if listing := _read_code(lines, finder):
        return listing
    lines = check_lines(lines)
    if listing := table.read(raw, finder):
        return listing
    if ydk.is_ydk(lines):
        return ydk.read(lines, finder)
    return text.read(lines, finder)


def _read_link(content: str, lines: list[str]) -> Listing | None:
    if "://" not in content and "?" not in content:
        return None
    # A link in a comment of a .ydk file says where the deck came from, and may be out of date.
    if ydk.is_ydk(lines):
        lines = [line for line in lines if not is_comment(line)]
    content = "\n".join(lines)
    for address in links.ADDRESS.findall(content):
        if listing := links.read(address):
            return listing
    return ydke.read(content) if ydke.SCHEME.search(content) else None


def _read_code(lines: list[str], finder: CardFinder) -> Listing | None:
    """One word of base64, which mail may have wrapped."""
    parts = [line.strip("`") for line in lines if line.strip("`")]
    if not parts or not all(map(_BASE64.fullmatch, parts)):
        return None
    word = "".join(parts)
    is_wrapped = all(len(part) > _LONGER_THAN_A_WORD for part in parts[:-1])
    if not is_wrapped or word.isdecimal() or finder.card(word):
        return None
    data = from_base64(word) or b""
    listing = omega.read(data) or mycard.read(data, finder)
    if listing is None and len(word) > _LONGER_THAN_A_WORD:
        raise damaged("deck code", "it reads as neither an Omega nor a MyCard code")
    return listing


def _refuse_banlist(lines: list[str]) -> None:
    titles = [line for line in lines if line.startswith("!") and "side" not in line.lower()]
    if titles and sum(map(bool, map(_BANLIST_ENTRY.match, lines))) * 2 > sum(map(bool, lines)):
        raise InputError("This is a banlist (lflist.conf), not a deck.")
