"""The catalogues, and the pages that are built from them."""

import json
import re
from itertools import product

import pytest
from babel.messages import Catalog

from scripts.update_catalogues import catalogue_faults, source_faults, update
from tests.pseudo_language import PSEUDO
from tests.site.support import help_of, page
from winnable.leaderboard.names import clean_name
from winnable.site import build_site
from winnable.site.addresses import PAGES
from winnable.site.info import SiteInfo
from winnable.site.languages import LOCALES, all_languages, read_catalogue, translations
from winnable.site.words import ENGLISH, PLACEHOLDER

LANGUAGES = {language.tag: language for language in all_languages()}
ADDRESS = "https://club.example/cards/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, info=SiteInfo(address=ADDRESS))
    return folder


def entry_of(catalogue, key):
    return next(entry for entry in catalogue if entry.context == key)


@pytest.mark.parametrize(
    ("key", "field", "damage", "fault"),
    [
        ("tool.undo", "string", "", "not translated"),
        ("pile.cards", "string", ("{count} Karte", ""), "not translated"),
        ("tool.undo", "id", "Take back", "stale"),
        ("tool.undo", "flags", {"fuzzy"}, "stale"),
        ("pile.column", "string", "Spalte", "{column} is missing"),
        ("pile.cards", "string", ("eine Karte", "Karten"), "{count} is missing"),
        ("pile.column", "string", "{column} {Spalte}", "there is no value {Spalte}"),
        ("pile.column", "string", "{column} { x }", "a brace"),
        ("label.on", "string", "auf {card:genitive}", "no form called genitive"),
        ("label.pile", "string", "{pile:dative} {summary}", "no form called dative"),
        ("acesUpHelp.winRule", "string", "<b>Du gewinnst", "its tags"),
        ("format.dateLocale", "string", "Deutsch", "not a locale"),
    ],
)
def test_the_check_finds_each_kind_of_fault(key, field, damage, fault):
    catalogue = read_catalogue(LOCALES / "de.po")
    known = set(catalogue_faults(catalogue))
    setattr(entry_of(catalogue, key), field, damage)
    [found] = set(catalogue_faults(catalogue)) - known
    assert found.startswith(f"{key}: ") and fault in found


def test_the_check_wants_a_new_message_explained_and_extracted(monkeypatch):
    monkeypatch.setitem(ENGLISH, "novel.thing", "A {gadget}")
    assert set(source_faults()) >= {
        "notes.toml: nothing says where novel.thing appears",
        "notes.toml: nothing says what {gadget} is",
        "messages.pot is out of date",
    }


def test_an_update_keeps_the_translation_of_changed_english_but_it_is_not_shown(monkeypatch):
    catalogue = read_catalogue(LOCALES / "de.po")
    monkeypatch.setitem(ENGLISH, "tool.undo", "Take back")
    monkeypatch.delitem(ENGLISH, "tool.redo")
    assert "tool.redo: no longer used" in catalogue_faults(catalogue)
    update(catalogue)
    assert entry_of(catalogue, "tool.undo").string == "Zurück"
    assert "tool.redo: no longer used" not in catalogue_faults(catalogue)
    assert dict(translations(catalogue)).keys() & {"tool.undo", "tool.hint"} == {"tool.hint"}


def test_a_volunteers_plural_forms_get_the_names_that_intl_uses():
    catalogue = update(Catalog(locale="pl"))
    entry_of(catalogue, "pile.cards").string = ("karta", "karty", "kart")
    assert dict(translations(catalogue)) == {
        "pile.cards": {"one": "karta", "few": "karty", "many": "kart", "other": "kart"}
    }


@pytest.mark.parametrize("tag", LANGUAGES)
def test_every_suggested_name_is_one_that_the_leaderboard_takes(tag):
    words = LANGUAGES[tag].words
    moods, animals = words.plain("name.moods").split(), words.plain("name.animals").split()
    for mood, animal in product(moods, animals):
        name = words.plain("name.suggested", mood=mood, animal=animal)
        assert clean_name(name) == name


def test_each_page_names_its_language_and_all_the_others(site):
    for language, address in product(LANGUAGES.values(), PAGES.values()):
        text = page(site, language.folder + address)
        assert f'<html lang="{language.tag}"' in text
        assert f'rel="canonical" href="{ADDRESS}{language.folder}{address}"' in text
        assert dict(re.findall(r'rel="alternate" hreflang="(.+?)" href="(.+?)"', text)) == {
            tag: ADDRESS + other.folder + address for tag, other in LANGUAGES.items()
        } | {"x-default": ADDRESS + address}


def test_the_help_writes_numbers_and_dates_as_its_language_does(site):
    assert "1. Januar 2025 bis" in help_of(site, "de/klondike")
    assert "5.000.000 Stellungen" in help_of(site, "de/klondike")
    assert "5\u202f000\u202f000 de positions" in help_of(site, "fr/klondike")
    assert re.search(r"<td>[\d.]+ \(\d+,\d\xa0%\)</td>", help_of(site, "de/aces-up"))
    assert 'og:locale" content="ja_JP"' in page(site, "ja")


def test_all_manifests_describe_one_app(site):
    manifest = json.loads((site / "pt-br" / "manifest.webmanifest").read_text("utf-8"))
    assert (manifest["name"], manifest["lang"]) == ("Winnable Paciência", "pt-BR")
    assert manifest["start_url"] == manifest["scope"] == "../"
    assert all((site / "pt-br" / icon["src"]).exists() for icon in manifest["icons"])


def test_a_hosts_own_privacy_page_is_the_only_one(tmp_path):
    build_site(tmp_path, leave_out=["privacy/index.html"])
    assert not list(tmp_path.rglob("privacy"))
    assert 'href="../../privacy/"' in page(tmp_path, "de/klondike")
    assert '"privacy":"../../privacy/"' in page(tmp_path, "de/klondike")


def test_the_pseudo_language_is_40_per_cent_longer():
    def length(message):
        return len(re.sub("<.*?>", "", PLACEHOLDER.sub("", message)))

    for key in ("tool.undo", "menu.restart", "help.coachAnswer", "review.where"):
        assert 1.4 <= length(PSEUDO.messages[key]) / length(ENGLISH[key]) <= 1.5
