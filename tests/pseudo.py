"""A made-up language, in which all text is ⟦ïn bräckëts⟧. pytest loads these fixtures."""

import re

import pytest
from babel.messages.catalog import Catalog

from golf.host.build import CHECKOUT, build_site
from golf.host.languages import read_catalogues
from golf.host.messages import extract_messages
from tests.browser.hosting import Host

# It takes a real language's place, so that Intl and the settings accept its code.
PSEUDO = "pt-BR"
_ACCENTS = str.maketrans("aeioulAEIOU", "äëïőüłÄËÏÖÜ")


def pseudo(english):
    pieces = re.split(r"(\{.*?\})", english)
    pieces[::2] = [words.translate(_ACCENTS) for words in pieces[::2]]
    return f"⟦{''.join(pieces)}⟧"


def translate(catalogue):
    for message in catalogue:
        if message.pluralizable:
            singular, plural = map(pseudo, message.id)
            message.string = (singular, *[plural] * (catalogue.num_plurals - 1))
        elif message.id:
            message.string = pseudo(message.id)
    return catalogue


@pytest.fixture(scope="session")
def pseudo_files():
    """The built site with the made-up language in it. Shared: copy it before changing it."""
    catalogue = Catalog(PSEUDO.replace("-", "_"), fuzzy=False)
    catalogue.update(extract_messages(CHECKOUT))
    return build_site(catalogues=read_catalogues(CHECKOUT) | {PSEUDO: translate(catalogue)})


@pytest.fixture
def pseudo_server(pseudo_files):
    """Serves that site. A browser context with `locale=PSEUDO` gets the language."""
    with Host(pseudo_files) as host:
        yield host
