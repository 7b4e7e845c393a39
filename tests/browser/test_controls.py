"""Every control of every scene is pressed, and what then shows in the viewport is checked."""

import time
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.browser.player import Player
from tests.browser.scenes import SCENES, set_scene
from tests.waiting import wait_until

pytestmark = pytest.mark.sweep

CONTROLS = ":is(a, button, input, select, summary):visible"
#: A control's kind and name, such as "button: Hint". Days of the calendar go by their state.
NAMES = """(controls) => controls.map((control) => {
  if (control.matches(".day"))
    return `day: ${control.ariaDisabled ? "closed" : control.ariaCurrent ?? "other"}`;
  const words = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
  const kind = control.matches("input") ? control.type : control.localName;
  const group = control.closest("[role=radiogroup]")?.ariaLabel ?? "";
  const state = control.matches(":checked[type=radio], [aria-disabled=true]") ? "idle " : "";
  return `${state}${kind}: ${group} ${words}`.replace(/\\s+/g, " ").trim();
})"""
#: The words, cards and switches that are in the viewport and not behind a dialog.
IN_VIEW = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shows = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const isUnseen = element.closest(".visually-hidden, option") || !element.checkVisibility();
    return !isUnseen && bottom > 0 && top < innerHeight;
  };
  const wordsOf = (element) => {
    if (element.matches(".card")) return element.parentNode.dataset.pile + element.dataset.card;
    if (element.matches("[aria-pressed=true]")) return `${element.textContent} pressed`;
    if (element.matches("input, select, textarea")) return `${element.value} ${element.checked}`;
    return [...element.childNodes].map((node) => node.data ?? "").join("").trim();
  };
  return [...root.querySelectorAll(":not(svg *)")].filter(shows).map(wordsOf).filter(Boolean);
}"""
REPEATED_IDS = """() => [...document.querySelectorAll("[id]")]
  .filter((element) => document.getElementById(element.id) !== element).map(({ id }) => id)"""

#: Words that a control has to bring into view. Any other has only to change what is in view.
BRINGS = {
    "a: Aces Up": "0/48",
    "a: Daily Klondike": "10 March 2026",
    "a: Winnable home": "Solitaire that you can win",
    "a: Your games": "Export",
    "button: Back to the game": "Hint",
    "button: Can I still win?": "this game can still be won",
    "button: Choose a deal": "Restart this deal",
    "button: Coach": "Can I still win?",
    "button: Compete": "leaderboard",
    "button: Game": "Restart this deal",
    "button: Hint": "Hint: ",
    "button: How to play": "Build down in the columns",
    "button: Keyboard keys": "Go to a column",
    "button: New deal": "This deal can be won",
    "button: Past deals": "Mo",
    "button: Play today’s deal": "March 2026",
    "button: Send them all up": "foundation-SKS",
    "button: Settings": "Card backs",
    "button: Share": "Copy",
    "button: Show a winning line": "Take over",
    "button: Tips and questions": "Tips",
    "button: Where did I go wrong?": "Try from here",
    "button: Your games": "Export",
    "day: closed": "opens on that day",
    "day: other": "1 March 2026",
    "idle button: Redo": "There is nothing to redo",
    "idle button: Undo": "There is nothing to undo",
}
SOLVE_BRINGS = {"button: Game": "A game under way", "button: Correct": "card to put right"}
#: These do nothing here, or nothing inside the page. Other tests follow them further.
UNSEEN = (
    "text:",
    "file:",
    "idle radio:",
    "idle button: Next month",
    "a: English",
    "a: What this site stores",
    "button: Import",
    "button: Refresh",
)
#: These leave the scene as it was, or nearly, so it need not be set again.
HARMLESS = ("checkbox:", "radio:", "summary:", "range:", "idle ")
#: The part of the page that a scene is there for, unless that is its dialog or its notices.
PARTS = {
    "home": "body",
    "privacy": "header",
    "first_visit": "body",
    "in_a_run": "#compete",
    "mid_game": ".tools",
    "first_aces_up": ".prose",
    "lessons": "#contents",
    "puzzle": ".stage",
    "solve_asking": "#panel",
    "solve_advice": ".stage",
    "solve_editing": "#panel",
}
#: These have no controls but those of another scene.
REPEATS = {"puzzle_answer", "longest_klondike_column", "longest_aces_up_column", "turning_three"}


@pytest.fixture(scope="module")
def player(lasting_page, served_site):
    return Player(lasting_page, served_site)


def press(player, control, name):
    if name.startswith("select:"):
        control.select_option(index=0)
    elif name.startswith("range:"):
        control.click(position={"x": 20, "y": 20})
    else:
        player.click(control, force=True)


def check_control(player, control, name, scene):
    control.scroll_into_view_if_needed()
    if name.startswith("summary:"):  # at the screen's foot, its answer would open out of view
        control.evaluate("(summary) => summary.scrollIntoView({block: 'center'})")
    before = player.page.evaluate(IN_VIEW)
    brings = SOLVE_BRINGS if scene.startswith("solve") else BRINGS
    wanted = brings.get(name.partition(". ")[0], "")
    press(player, control, name)

    def has_shown():
        with suppress(Error):  # A link may still be loading its page.
            now = player.page.evaluate(IN_VIEW)
            if now != before and wanted in "\n".join(now):
                return True
        time.sleep(0.1)
        return False

    try:
        wait_until(has_shown, 30)
    except AssertionError:
        pytest.fail(f"{name} should show {wanted or 'a change'!r}: {player.page.evaluate(IN_VIEW)}")
    assert player.page.evaluate(REPEATED_IDS) == []


@pytest.mark.parametrize("scene", [scene for scene in SCENES if scene not in REPEATS])
def test_every_control_shows_that_it_was_pressed(player, scene):
    set_scene(player, scene)
    assert player.page.evaluate(REPEATED_IDS) == []
    is_dialog = player.dialog.count()
    part = player.dialog.last if is_dialog else player.page.locator(PARTS.get(scene, "#notices"))
    controls = part.locator(CONTROLS)
    is_set = True
    # Those that leave the scene as it is come first.
    names = [
        name for name in dict.fromkeys(controls.evaluate_all(NAMES)) if not name.startswith(UNSEEN)
    ]
    assert names, f"{scene} has no control to press"
    for name in sorted(names, key=lambda name: not name.startswith(HARMLESS)):
        if not is_set or name not in controls.evaluate_all(NAMES):
            set_scene(player, scene)
            wait_until(lambda name=name: name in controls.evaluate_all(NAMES), 30)
        check_control(player, controls.nth(controls.evaluate_all(NAMES).index(name)), name, scene)
        is_set = name.startswith(HARMLESS) and not name.endswith(("Compete", "pass", "passes"))
        # A refusal that still shows would hide the same one from the next control.
        is_set = is_set and not player.page.locator("#status:not(:empty)").count()
