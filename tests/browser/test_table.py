"""How the table looks and feels, on phones above all."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import (
    aces_up,
    aces_up_win,
    all_face_up,
    daily,
    klondike,
    longest_column,
    recorded,
)
from tests.browser.player import card_at, pile_at
from tests.browser.scenes import review
from tests.browser.support import NOON

# The boxes of the shapes that make a card's index: its rank's strokes, and its highest pip.
INDEX_OF = """(card) => {
  const shapesOf = (path) => path.getAttribute("d").split(/(?=M)/).map((d) => {
    const shape = path.parentNode.appendChild(path.cloneNode());
    shape.setAttribute("d", d);
    const box = shape.getBoundingClientRect();
    shape.remove();
    return box;
  });
  const { y, height } = card.querySelector("svg").getBoundingClientRect();
  const rank = shapesOf(card.querySelector(".rank")).filter(({ top }) => top < y + height / 2);
  const pips = shapesOf(card.querySelector("path[fill=currentColor]"));
  return { rank, all: [...rank, pips.sort((a, b) => a.top - b.top)[0]] };
}"""
# For each face-up card of a column: the height of its rank, whether its rank and suit end above
# the next card, and whether a tap on its middle reaches it.
READ_COLUMN = """(pile) => [...pile.querySelectorAll("[data-card]")].map((card) => {
  const { rank, all } = (INDEX_OF)(card);
  const next = card.nextElementSibling?.getBoundingClientRect().top ?? innerHeight;
  const { x, y, width, height } = card.getBoundingClientRect();
  return {
    size: Math.max(...rank.map((box) => box.bottom)) - Math.min(...rank.map((box) => box.top)),
    clear: all.every(({ bottom }) => bottom <= next + 2),
    reached: document.elementFromPoint(x + width / 2, y + height / 2) === card,
  };
})""".replace("INDEX_OF", INDEX_OF)
READ_FAN = """(pile) => [...pile.querySelectorAll("[data-card]")].map((card) => {
  const next = card.nextElementSibling?.getBoundingClientRect().left ?? innerWidth;
  return (INDEX_OF)(card).all.every(({ right }) => right <= next + 2);
})""".replace("INDEX_OF", INDEX_OF)
TILTS = """(cards) => Object.fromEntries(cards.map((card) => {
  const { a, b } = new DOMMatrix(getComputedStyle(card).transform);
  return [card.dataset.card, Math.atan2(b, a) * 180 / Math.PI];
}))"""


def fits_the_screen(player):
    player.settle()
    stage = player.page.locator(".stage").bounding_box()
    size = player.page.viewport_size
    assert stage == {"x": 0, "y": 0, **size}
    dock = player.page.locator("#dock").bounding_box()
    lowest = player.page.locator(".card").evaluate_all(
        "(cards) => Math.max(...cards.map((card) => card.getBoundingClientRect().bottom))"
    )
    assert lowest <= dock["y"] + dock["height"]
    assert player.page.evaluate("document.documentElement.scrollWidth") == size["width"]


@pytest.mark.parametrize("size", [(320, 568), (667, 375)])
def test_both_games_are_played_to_their_end_by_touch(phone, size):
    player = phone.resize(*size)
    for game in (aces_up_win(), daily().won().until(all_face_up)):
        fits_the_screen(player.open(game.first(-4)))
        player.sees(player.play(game.first(-4).position, game.moves[-4:]))
    player.page.get_by_role("button", name="Send them all up").wait_for()
    fits_the_screen(player)


@pytest.mark.parametrize("settings", [[], ["largeIndex", "leftHanded"]], ids=["plain", "large"])
def test_the_longest_columns_can_be_read_and_reached(phone, settings):
    phone.turn_on(*settings)
    for game, column in ((longest_column(), 7), (aces_up(1).then(*"d" * 12), 4)):
        phone.open(game)
        for size in ((320, 568), (667, 375)):
            fits_the_screen(phone.resize(*size))
            cards = phone.page.locator(f'[data-pile="column-{column}"]').evaluate(READ_COLUMN)
            assert len(cards) == 13
            assert all(card["clear"] and card["reached"] and card["size"] >= 10 for card in cards)


@pytest.mark.parametrize("size", [(160, 284), (284, 160)])
def test_on_a_zoomed_phone_a_hint_or_a_refusal_is_in_view_with_its_card(phone, size):
    def shows(line, words, card):
        expect(line).to_contain_text(words)
        expect(line).to_be_in_viewport(ratio=1)
        art = phone.page.locator(f"{card_at(card)} .art")
        expect(art).to_be_in_viewport(ratio=0.9)
        box = art.bounding_box()
        assert box["y"] + box["height"] <= line.bounding_box()["y"]

    phone.resize(*size).open(klondike(21, 3)).press("Hint")
    expect(phone.notice("coach")).to_be_visible()
    line = phone.status if phone.status.inner_text() else phone.notice("coach").locator("p").first
    shows(line, "Hint: move the 4", "4C")
    phone.keys("Escape")
    phone.page.evaluate("scrollTo(0, 0)")
    phone.tap(card_at("QS"), pile_at("foundation-C"))
    shows(phone.status, "has to go up first", "QS")


@pytest.mark.parametrize("settings", [[], ["largeIndex"]], ids=["plain", "large"])
def test_turning_three_every_fanned_card_shows_its_rank_and_suit(phone, settings):
    player = phone.resize(320, 568).turn_on(*settings).open(klondike(1, 3).then("d"))
    assert player.page.locator('[data-pile="waste"]').evaluate(READ_FAN) == [True] * 3


def test_cards_grow_with_a_desktop_window(desktop):
    def card_width(width, height):
        fits_the_screen(desktop.resize(width, height))
        return desktop.page.locator(pile_at("stock")).bounding_box()["width"]

    desktop.open(daily())
    assert 100 < card_width(1280, 800) < card_width(1920, 1080) * 0.8


def test_four_colours_leave_two_families_in_greyscale(desktop):
    desktop.turn_on("fourColours").open(aces_up(1).then("d"))

    def ink(card):
        colour = desktop.page.locator(f"{card_at(card)} svg").evaluate(
            "e => getComputedStyle(e).color"
        )
        return tuple(map(int, re.findall(r"\d+", colour)))

    def grey(card):
        red, green, blue = ((part / 255) ** 2.2 for part in ink(card))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    assert len({ink(card) for card in ("AC", "2S", "KD", "KH")}) == 4
    assert min(grey("KD"), grey("KH")) > 2 * max(grey("AC"), grey("2S"))
    assert grey("KD") == pytest.approx(grey("KH"), rel=0.15)


def test_settings_start_off_and_are_remembered(desktop):
    desktop.open(daily())
    middle = desktop.centre(pile_at("column-4"))[0]
    assert desktop.centre(pile_at("stock"))[0] > middle
    desktop.press("Settings")
    labels = [
        "Large-index",
        "Four colours",
        "Left-handed",
        "Collect",
        "Sound",
    ]
    for label in labels:
        expect(desktop.dialog.get_by_label(label)).not_to_be_checked()
        desktop.dialog.get_by_label(label).check()
    desktop.reload()
    assert desktop.centre(pile_at("stock"))[0] < middle
    desktop.press("Settings")
    for label in labels:
        expect(desktop.dialog.get_by_label(label)).to_be_checked()


def test_the_theme_felt_and_backs_are_chosen_and_show_on_every_page_from_its_first_paint(
    new_player,
):
    player = new_player(color_scheme="dark").open(daily())
    page, body = player.page, player.page.locator("body")
    dark, light = "rgb(16, 24, 22)", "rgb(248, 244, 234)"
    expect(body).to_have_css("background-color", dark)
    page.emulate_media(color_scheme="light")
    expect(body).to_have_css("background-color", light)
    player.press("Settings")
    for group, option in (("Theme", "Dark"), ("Felt", "Plum"), ("Card backs", "Blue")):
        page.get_by_role("radiogroup", name=group).get_by_label(option).check()
    plum = "rgb(51, 25, 40)"
    expect(page.locator(".stage")).to_have_css("background-color", plum)
    expect(page.locator(".back").first).to_have_css("background-color", "rgb(39, 80, 143)")
    page.route("**/home.js", lambda route: route.abort())
    page.goto(player.site_url)
    expect(body).to_have_css("background-color", dark)
    expect(page.locator(".hero")).to_have_css("background-color", plum)


def test_the_stock_is_under_the_thumb_whatever_notice_shows_unless_that_is_turned_off(phone):
    player = phone.open(daily())
    stock = player.centre(pile_at("stock"))
    assert stock[1] > 700
    player.press("Coach", "Can I still win?")
    expect(player.notice("coach")).to_contain_text("Yes")
    player.settle()
    assert player.centre(pile_at("stock")) == stock
    player.press("Settings")
    player.page.get_by_label("Stock at the bottom").uncheck()
    assert player.centre(pile_at("stock"))[1] < 200


def test_past_midnight_the_new_days_notice_does_not_hide_another(new_player):
    player = new_player((320, 568)).open(daily())
    player.page.clock.set_fixed_time(NOON + timedelta(days=1))
    player.keys("d")
    expect(player.notice("day")).to_be_visible()
    player.page.evaluate("(hash) => (location.hash = hash)", "v1.2.d-d")
    expect(player.notice("link").get_by_text("This is a shared position")).to_be_in_viewport()


def test_a_long_review_fits_a_small_phone_and_its_strip_stays_put(phone):
    player = phone.resize(320, 568)
    review(player, next(recorded("klondike")))
    strip = player.centre("input[type=range]")
    player.press("Next mistake")
    fits_the_screen(player)
    assert player.centre("input[type=range]") == strip
    assert player.page.locator(pile_at("stock")).bounding_box()["width"] >= 34


def test_a_browser_without_svh_gets_cards_as_large(new_player):
    player = new_player((390, 844))

    def unknown_unit(route):
        route.fulfill(body=route.fetch().text().replace("svh", "xyz"), content_type="text/css")

    player.page.route("**/*.css", unknown_unit)
    fits_the_screen(player.open(daily()))
    assert player.page.locator(pile_at("stock")).bounding_box()["width"] > 48


@pytest.mark.parametrize(
    ("game", "rules"), [(daily(), 5), (aces_up(1), 4)], ids=["klondike", "aces-up"]
)
def test_the_rules_open_over_the_table_with_pictures_and_return_to_the_game(phone, game, rules):
    player = phone.open(game)
    player.press("How to play")
    expect(player.dialog.get_by_role("listitem")).to_have_count(rules)
    for rule in player.dialog.get_by_role("listitem").all():
        expect(rule.locator(".face").first).to_be_in_viewport(ratio=1)
    player.press("Back to the game")
    expect(player.page.locator("#board")).to_be_in_viewport(ratio=1)
    player.press("How to play", "Tips and questions")
    expect(player.page.get_by_role("heading", name="Tips")).to_be_in_viewport()
    player.page.go_back()
    expect(player.page.locator("#board")).to_be_in_viewport(ratio=1)
    player.keys("d")
    player.sees(game.then("d").position)


def test_the_table_of_values_is_folded_away_at_the_end_of_the_help(desktop):
    last = desktop.open(daily()).page.locator("#below > details").last
    expect(last.get_by_text("Cards in the stock")).to_be_hidden()
    last.get_by_text("The values in use").click()
    expect(last.get_by_role("row", name="Cards in the stock 24")).to_be_visible()


def test_the_calendars_marks_are_in_its_legend_and_a_refusal_goes_with_its_month(phone):
    phone.open(daily().then("d")).press("Game", "Past deals")
    mark = phone.page.get_by_role("button", name="10 March 2026, unfinished").locator("svg")
    explained = phone.dialog.get_by_text("Unfinished", exact=True).locator("svg")
    expect(mark).to_be_visible()
    assert mark.inner_html() == explained.inner_html()
    phone.page.get_by_role("button", name="20 March 2026").click(force=True)
    expect(phone.dialog).to_contain_text("opens on that day")
    phone.press("Previous month")
    expect(phone.dialog).not_to_contain_text("opens on that day")


def test_the_heading_goes_with_the_last_unfinished_game(phone):
    phone.save(klondike(2).then("d"))
    phone.open(daily()).choose("tool.game").unfold("menu.more")
    heading = phone.page.get_by_role("heading", name="Unfinished games")
    expect(heading).to_be_visible()
    phone.press("Remove Deal 2", "Remove the game")
    expect(heading).to_have_count(0)


def test_the_browser_is_asked_to_keep_the_games(player):
    player.page.add_init_script("navigator.storage.persist = async () => (window.isAsked = true)")
    player.open(daily()).keys("d")
    assert player.page.evaluate("window.isAsked")


def test_sound_and_vibration_start_off(player):
    player.page.add_init_script(
        """window.felt = [];
        navigator.vibrate = () => felt.push("vibration");
        AudioBufferSourceNode.prototype.start = () => felt.push("sound");"""
    )
    player.open(daily()).keys("d")
    assert player.page.evaluate("felt") == []
    player.page.get_by_label("Sound").check()
    player.page.get_by_label("Vibration").check()
    player.page.evaluate("scrollTo(0, 0)")
    player.keys("d")
    assert player.page.evaluate("felt") == ["vibration", "sound"]


def test_a_settled_card_keeps_a_slight_tilt_and_at_most_three_shadows(desktop):
    desktop.open(daily())
    cards = desktop.page.locator("[data-card]")
    tilts = cards.evaluate_all(TILTS)
    assert all(1 <= abs(tilt) <= 2 for tilt in tilts.values())
    desktop.keys("d", "7", "Enter")
    assert cards.evaluate_all(TILTS).items() >= tilts.items()
    shadows = desktop.page.locator(".picked").evaluate(
        """(card) => [card, ...card.querySelectorAll("div")]
            .flatMap((part) => [null, "::after"].map((at) => getComputedStyle(part, at).boxShadow))
            .join().match(/rgb/g).length"""
    )
    assert shadows <= 3


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_lift_travel_and_shake_unless_motion_is_reduced(new_player, motion):
    player = new_player(reduced_motion=motion)
    player.page.add_init_script(
        """window.animated = new Set();
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
          animated.add(Object.keys(frames)[0]);
          return animate.call(this, frames, timing);
        };"""
    )
    player.open(daily()).keys("d", "7", "Enter", "ArrowUp", "Escape", "7", "f", "7", "Enter")
    player.page.wait_for_function("!document.getAnimations().length")
    picked = player.page.locator(".picked")
    lift = picked.locator(".art").evaluate("(art) => getComputedStyle(art).transform")
    animated = set(player.page.evaluate("[...animated]"))
    assert (lift == "none") == (motion == "reduce")
    assert animated == (
        set() if motion == "reduce" else {"translate", "scale", "opacity", "transform"}
    )
    expect(picked.locator(".face")).to_have_css("box-shadow", re.compile("242, 205, 107"))


@pytest.mark.parametrize("size", [(390, 664), (667, 375)])
def test_the_home_page_leads_to_both_games(phone, size):
    player = phone.resize(*size)
    for name, address in (("Play today", "klondike/"), ("Play Aces Up", "aces-up/")):
        button = player.visit("").page.get_by_text(name)
        expect(button).to_be_in_viewport(ratio=1)
        button.click()
        expect(player.page.locator(".card")).to_have_count(52)
        assert player.page.url.startswith(player.site_url + address)
