"""Which language a reader gets, and that all of the page is in it."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, daily, klondike
from tests.browser.player import Player, card_at
from tests.browser.support import (
    GATHER_ENGLISH,
    axe_violations,
    cached,
    current_build,
    english_in,
    serve_directory,
    visit,
)
from tests.pseudo_language import PSEUDO
from tests.waiting import wait_until

pytestmark = pytest.mark.sweep

#: Tells of each language in which a frame was about to be painted.
WATCH_FRAMES = """(function frame() {
  const page = document.documentElement;
  if (document.body?.childElementCount && !page.hidden) painted(page.lang);
  else requestAnimationFrame(frame);
})()"""
SHIFTS = """new Promise((resolve) => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  resolve(observer.takeRecords().reduce((sum, { value }) => sum + value, 0));
})"""


def shows(page, tag):
    page.wait_for_selector(f"html[lang={tag}][data-complete]", state="attached")


def arrive(page, address, tag):
    """The address may lead on to another before it has loaded."""
    page.goto(address, wait_until="commit")
    shows(page, tag)


def switch_to(page, name, tag):
    page.locator("#settings").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option(label=name)
    shows(page, tag)


@pytest.mark.parametrize(
    ("preferred", "tag"),
    [
        (["de-AT", "en"], "de"),
        (["pt-PT"], "pt-BR"),
        (["nl", "ja-JP", "en"], "ja"),
        (["en-AU", "fr"], "en"),
        (["nl"], "en"),
    ],
)
def test_a_shared_link_opens_in_the_readers_language_alone(new_page, served_site, preferred, tag):
    page, painted = new_page(viewport={"width": 320, "height": 568}), []
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {preferred}}})")
    page.expose_function("painted", lambda language: painted.append(language))
    page.add_init_script(WATCH_FRAMES)
    game = klondike(7, 3).then("d", "d")
    arrive(page, served_site + game.link, tag)
    Player(page, served_site).sees(game.position)
    wait_until(lambda: page.evaluate("true") and painted)
    assert painted == [tag]
    assert page.evaluate("history.length") == 2  # the blank page and this one


@pytest.mark.parametrize("address", ["de/klondike/", "ja/aces-up/", "es/"])
def test_nothing_shifts_as_a_translated_page_loads(new_page, site, address):
    page = new_page(viewport={"width": 320, "height": 568})
    visit(page, site.url + address)
    expect(page.locator("#deal-grade, .when").first).to_contain_text("·")
    if "aces-up" in address:
        expect(page.locator("#status")).not_to_be_empty()
    assert page.evaluate(SHIFTS) == 0


def test_settings_overrides_the_browser_and_the_game_comes_along(new_player, site):
    player = new_player(locale="de-DE")
    page, game = player.page, klondike(3).then("d")
    page.goto(f"{site.url}icon.svg")
    arrive(page, site.url + klondike(3).address, "de")
    player.keys("d")
    switch_to(page, "English", "en")
    player.sees(game.position)
    assert page.url == f"{site.url}klondike/?deal=3"
    page.go_back()
    assert page.url.endswith("icon.svg")

    arrive(page, f"{site.url}fr/aces-up/?deal=1", "en")
    switch_to(page, "日本語", "ja")
    arrive(page, site.url, "ja")
    page.get_by_role("link", name="Español").click()
    shows(page, "es")
    arrive(page, site.url + klondike(3).address, "es")
    switch_to(page, "Automático", "de")
    player.sees(game.position)
    page.locator("#settings").click()
    assert axe_violations(page) == []


def test_a_languages_address_holds_but_its_share_links_name_none(player, site):
    player.visit("fr/klondike/?deal=7").choose("tool.game", "share.title")
    expect(player.dialog.get_by_role("textbox")).to_have_value(f"{site.url}klondike/?deal=7")
    player.keys("Escape")
    player.choose("tool.game").unfold("menu.more").dialog.get_by_role(
        "link", name="Vos parties"
    ).click()
    expect(player.dialog).to_contain_text("Exporter")


def test_english_can_be_chosen_with_storage_blocked(new_page, site):
    page = new_page(locale="de-DE")
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 0; }})")
    arrive(page, f"{site.url}klondike/", "de")
    switch_to(page, "English", "en")


def test_the_404_page_is_in_the_readers_language_and_keeps_its_address(new_page, served_site):
    page = new_page(locale="fr-CA")
    assert page.goto(f"{served_site}no/such/page").status == 404
    expect(page.get_by_role("heading")).to_have_text("Cette page n’existe pas")
    expect(page).to_have_title("Cette page n’existe pas · Winnable")
    assert page.url.endswith("/no/such/page")
    page.get_by_role("link", name="Solitaire du jour").first.click()
    shows(page, "fr")


@pytest.mark.parametrize(
    ("folder", "said"),
    [
        ("de/", "Auf den Karo-Buben passt nur die Kreuz 10 oder die Pik 10."),
        ("pt-br/", "Sobre o valete de ouros só pode ir o 10 de paus ou o 10 de espadas."),
    ],
)
def test_card_names_agree_with_their_sentence(desktop, folder, said):
    opening = klondike(1).position
    tops = [column[-1] for column in opening.columns]
    base = max(tops, key=lambda card: card.rank)
    misfit = next(card for card in tops if card != base and card.rank != base.rank - 1)
    desktop.visit(folder + klondike(1).address).drag(card_at(misfit), card_at(base))
    desktop.page.mouse.up()
    expect(desktop.status).to_have_text(said)


@pytest.mark.parametrize(
    ("locale", "folder", "knows_weeks", "heads", "place"),
    [
        ("de-AT", "de/", True, "Mo Di Mi Do Fr Sa So", 1),
        ("es-ES", "es/", True, "lun mar mié jue vie sáb dom", 1),
        ("es-MX", "es/", True, "dom lun mar mié jue vie sáb", 2),
        ("ja", "ja/", False, "日 月 火 水 木 金 土", 2),
    ],
)
def test_the_calendars_week_is_the_readers(new_player, locale, folder, knows_weeks, heads, place):
    player = new_player(locale=locale)
    if not knows_weeks:
        player.page.add_init_script(
            "delete Intl.Locale.prototype.getWeekInfo; delete Intl.Locale.prototype.weekInfo"
        )
    player.visit(f"{folder}klondike/").choose("tool.game", "daily.past")
    expect(player.dialog.get_by_role("columnheader")).to_have_text(
        heads.split(), use_inner_text=True
    )
    tuesday = player.dialog.locator("td:has([aria-current=date])")
    assert tuesday.evaluate("(cell) => cell.cellIndex") == place


def test_a_deal_number_is_read_as_each_language_types_it(desktop):
    desktop.visit("de/aces-up/?deal=1")
    for number, typed in enumerate(["Nr. 12.340", "n° 12\u202f341", "n.º 12 342", "１２３４３番"]):
        desktop.choose("tool.game").unfold("menu.mode")
        desktop.dialog.get_by_role("textbox").fill(typed)
        desktop.keys("Enter")
        expect(desktop.page.locator("#deal-title")).to_have_text(f"Spiel 1234{number}")


@pytest.mark.parametrize("game", [aces_up(2), daily()], ids=["aces-up", "klondike"])
def test_a_played_and_reviewed_game_shows_no_english(new_page, served_site, game):
    player = Player(new_page(), served_site + PSEUDO.folder)
    player.page.add_init_script(path=GATHER_ENGLISH)
    won = game.won()
    player.open(won.first(-6)).keys("h", "u", "r", "b")
    player.play(won.first(-6).position, won.moves[-6:])
    player.choose("tool.coach", "coach.review").notice("coach").get_by_role("slider").press("Home")
    player.choose("review.next", "review.tryFromHere", "tool.coach", "coach.hint")
    player.page.locator(".move-from").first.wait_for(state="attached")
    player.choose("tool.game", "share.title")
    assert english_in(player.page) == set()
    assert "Hint" in english_in(Player(player.page, served_site).visit(game.address).page)


def wait_until_kept(page, folder):
    wait_until(lambda: current_build(page).get("folder") == folder)


def test_a_device_keeps_one_language_and_plays_it_offline_after_a_switch(new_page, built):
    page = new_page(service_workers="allow", locale="de-DE")
    with ExitStack() as online:
        host = online.enter_context(serve_directory(built.parent, "patience/"))
        arrive(page, f"{host.url}klondike/", "de")
        wait_until_kept(page, "de/")
        pages = {address for address in cached(page, host.url) if not re.search(r"\.", address)}
        assert pages == {
            "de/",
            "de/aces-up/",
            "de/klondike/",
            "de/solve/",
            "de/practice/",
            "de/privacy/",
        }
        host.requests.clear()
        arrive(page, f"{host.url}aces-up/?deal=1", "de")
        assert not [path for path in host.requests if path.startswith("/patience/aces-up")]

        for name, tag, folder in [("English", "en", ""), ("Deutsch", "de", "de/")]:
            switch_to(page, name, tag)
            wait_until_kept(page, folder)
        switch_to(page, "日本語", "ja")
        wait_until_kept(page, "ja/")
        kept = {"ja/klondike/", "de/klondike/", "klondike/"}
        wait_until(
            lambda: visit(page, page.url) or cached(page, host.url) & kept == {"ja/klondike/"}
        )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    player, game = Player(page, host.url), klondike(7).then("d")
    # Safari 16 would drop the position from a redirect that the worker made itself.
    statuses = []
    page.on("response", lambda response: statuses.append(response.status))
    arrive(page, host.url + game.link, "ja")
    player.sees(game.position)
    assert set(statuses) == {200}
    player.choose("tool.coach", "coach.check").control("coach.line").wait_for()
    for other in ("Français", "English"):
        with page.expect_navigation():
            switch_to(page, other, "ja")
        expect(
            player.notice("link").filter(has_text="その言語はまだこの端末にありません")
        ).to_be_visible()
        player.sees(game.position)
        assert "language=" not in page.url
    arrive(page, host.url, "ja")
    expect(page.get_by_text("その言語はまだこの端末にありません")).to_be_visible()
