"""Every scene at every size: nothing is clipped beyond scrolling, and nothing is overprinted.
In the pseudo-language, no English is left either.

WINNABLE_LANGUAGES="de/ fr/" runs this on the pages under those paths instead of those in English
and in the pseudo-language.
WINNABLE_SCREENSHOTS names a folder for a picture of each scene at each size.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.scenes import LONGEST_NAME, SCENES, THOROUGH, set_scene
from tests.browser.support import GATHER_ENGLISH, english_in
from tests.pseudo_language import PSEUDO

pytestmark = pytest.mark.sweep

FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
PREFIXES = os.environ.get("WINNABLE_LANGUAGES", "").split() or ["", PSEUDO.folder]
#: Stands in for the first choice of heading font, and is as wide as the widest of the others.
WIDE_HEADINGS = """document.fonts.add(new FontFace("Iowan Old Style",
  "local('Liberation Serif Bold')", { sizeAdjust: "120%", weight: "100 900" }))"""
CLUB = "Seniorenbegegnung"
#: What the scenes put in an address.
TYPED_WORDS = {"soon"}
#: Width, height and text size in per cent. The first two are a small phone zoomed to 200%.
SCREENS = [
    (160, 284, 100),
    (284, 160, 100),
    (320, 568, 100),
    (568, 320, 100),
    (390, 844, 100),
    (667, 375, 200),
    (320, 568, 200),
]
#: Large screens are slow to paint, so these are for the thorough scenes alone.
MORE_SCREENS = [
    (195, 422, 100),
    (422, 195, 100),
    (844, 390, 100),
    (1280, 800, 100),
    (1280, 800, 200),
    (1440, 2560, 100),
    (2560, 1440, 100),
]


@pytest.fixture(scope="module", params=PREFIXES, ids=lambda prefix: prefix or "en")
def visitor(request, lasting_page, served_site):
    lasting_page.add_init_script(path=GATHER_ENGLISH)
    lasting_page.add_init_script(WIDE_HEADINGS)
    player = Player(lasting_page, served_site + request.param)
    player.devtools = lasting_page.context.new_cdp_session(lasting_page)
    return player


def resize(player, width, height, text=100):
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})
    player.page.set_viewport_size({"width": width, "height": height})
    player.settle()


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_can_be_read_and_reached_at_every_size(visitor, name):
    resize(visitor, 390, 844)
    set_scene(visitor, name)
    found = []
    part, screens = ("body", SCREENS + MORE_SCREENS) if name in THOROUGH else (".stage", SCREENS)
    for screen in screens:
        resize(visitor, *screen)
        found += [f"{screen}: {fault}" for fault in visitor.page.evaluate(FIND_FAULTS, part)]
        if folder := os.environ.get("WINNABLE_SCREENSHOTS"):
            file = re.sub(r"\W+", "-", f"{visitor.site_url[-3:]} {name} {screen}").strip("-")
            visitor.page.screenshot(path=Path(folder, f"{file}.png"))
    if visitor.site_url.endswith(PSEUDO.folder):
        # Its words are stretched beyond those of any language.
        found = [fault for fault in found if not fault.endswith("broken in the middle")]
        found += [f"English: {word}" for word in english_in(visitor.page) - TYPED_WORDS]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("part", "damage", "fault"),
    [
        (".stage", "height: 300px; min-height: 0; overflow: clip", "out of reach"),
        (".tools", "width: 600px", "off the screen"),
        ("#deal", "margin-top: -20px", 'lies over "'),
        ("#lines", "width: 30px", "broken in the middle"),
        ("#lines", "grid-area: board", "lies over a card"),
    ],
)
def test_the_check_sees_a_broken_layout(visitor, part, damage, fault):
    resize(visitor, 320, 568)
    set_scene(visitor, "longest_aces_up_column")
    visitor.keys("r")
    expect(visitor.status).not_to_be_empty()
    visitor.page.locator(part).evaluate("(part, style) => part.style.cssText += style", damage)
    assert fault in " ".join(visitor.page.evaluate(FIND_FAULTS, ".stage"))


@pytest.mark.parametrize(
    "name", ["two_notices", "won", "lost", "reviewing", "best_move", "losing_move", "playback"]
)
def test_a_small_phone_keeps_playable_cards_and_its_controls_beside_a_notice(visitor, name):
    resize(visitor, 320, 568)
    set_scene(visitor, name)
    assert visitor.page.locator(".slot").first.bounding_box()["width"] >= 34
    # The longest review, 40% longer still, keeps only its own controls on the first screen.
    is_longest = name == "reviewing" and visitor.site_url.endswith(PSEUDO.folder)
    controls = visitor.page.locator("#notices" if is_longest else ".tools").bounding_box()
    assert controls["y"] + controls["height"] <= 568


def test_a_zoomed_phone_held_sideways_has_the_link_to_compete(visitor):
    resize(visitor, 284, 160)
    set_scene(visitor, "first_visit")
    expect(visitor.page.locator("#compete-link")).to_be_in_viewport(ratio=1)
    cards = visitor.centre("#board")
    visitor.keys("d")
    expect(visitor.page.locator("#compete-link")).to_be_hidden()
    # Only a stretched word leaves the date too little room beside the link.
    assert visitor.centre("#board") == cards or visitor.site_url.endswith(PSEUDO.folder)


def test_long_names_stay_whole_with_large_text(visitor):
    def lines_of(name):
        return visitor.page.get_by_text(name).first.evaluate(
            """(holder) => {
              const range = new Range();
              range.selectNodeContents(holder.lastChild);
              return range.getClientRects().length;
            }"""
        )

    resize(visitor, 320, 568, 200)
    set_scene(visitor, "in_a_run")
    assert lines_of(LONGEST_NAME) == 1

    def rename(route):
        route.fulfill(content_type="text/html", body=route.fetch().text().replace("Winnable", CLUB))

    with visitor.page.route(visitor.site_url, rename):
        visitor.visit("")
    assert lines_of(CLUB) == 1
