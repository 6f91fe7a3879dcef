"""Web addresses: those that hold a deck, and advice for those that only point to one."""

import re
from urllib.parse import parse_qsl, unquote

from decks.files.formats import ourygo, ydke
from decks.files.listing import Listing
from engine.errors import InputError

ADDRESS = re.compile(
    r"(?:\b(?:https?|ygo)://|\bwww\.|\b(?:ygoprodeck\.com|duelingbook\.com|masterduelmeta\.com"
    r"|deck\.ourygo\.top|neuron\.konami\.net)(?=[/?]))[^\s<>\"]+",
    re.I,
)

_ADVICE = {
    "ygoprodeck.com": "On YGOPRODeck, download the deck as .ydk or copy its YDKe link",
    "duelingbook.com": "On DuelingBook, export the deck as .ydk from the Deck Constructor",
    "konami.net": "Neuron exports no file: copy the card list from the deck's web page as text",
    "yugioh-card.com": "Konami's database exports no file: copy the deck's card list as text",
}
_ANY_SITE = "Export the deck there as a .ydk file or a ydke link, or copy its card list as text"


def read(address: str) -> Listing | None:
    """None if the address holds no cards."""
    address = address.replace("&amp;", "&").rstrip(".,)]")
    if "#storm-access=" in address:
        return ydke.read_ygoprodeck(unquote(address.partition("#storm-access=")[2]))
    place, _, rest = address.partition("?")
    place = place.lower()
    query = dict(parse_qsl(rest.partition("#")[0], keep_blank_values=True))
    if "y" in query and ("ygoprodeck" in place or "!" in query["y"]):
        return ydke.read_ygoprodeck(query["y"])
    if "e" in query and ("ygoprodeck" in place or "builder" in place):
        return ydke.read_old_ygoprodeck(query["e"])
    if "d" in query and ("ourygo" in place or "ygotype" in query or place.startswith("ygo:")):
        return ourygo.read(query)
    if place.startswith("ygo://deck") and query.keys() & {"main", "extra", "side"}:
        return ourygo.read_obsolete(query)
    return None


def only_points(address: str) -> InputError:
    advice = next((text for site, text in _ADVICE.items() if site in address.lower()), _ANY_SITE)
    message = f"This link only points to a deck, and holds no cards. {advice}, and bring that here."
    return InputError(message, code="link_only")
