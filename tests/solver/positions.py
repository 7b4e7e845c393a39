"""Random positions that are small enough for the oracles. Each series is seeded and endless."""

from dataclasses import replace
from functools import wraps
from itertools import islice

from winnable.cards import ACE, KING, ORDERED_DECK, SUITS, Card
from winnable.games import AcesUp, Klondike, replay, variant_of
from winnable.solver import most_discards, solve


def encoded(position):
    return variant_of(position).encode(position)


def _deck(random):
    return random.sample(ORDERED_DECK, len(ORDERED_DECK))


def wander(position, random):
    """The position, and those that random moves lead through."""
    yield position
    while moves := position.legal_moves():
        position = position.play(random.choice(moves))
        yield position


def small_aces_up(random):
    """Whole games with decks of 12 to 20 cards, in suits of any length."""
    aces = [Card(ACE, suit) for suit in SUITS]
    others = [card for card in ORDERED_DECK if card.rank != ACE]
    while True:
        cards = aces + random.sample(others, random.choice((8, 8, 12, 12, 12, 16)))
        random.shuffle(cards)
        yield AcesUp(tuple((card,) for card in cards[:4]), tuple(cards[4:]))


def late_aces_up(random):
    """Full deals played to their last rows along a good line, and then at random."""
    while True:
        position = AcesUp.from_deck(_deck(random))
        cards_left = random.choice((0, 4, 8, 8, 12))
        for move in most_discards(position, 2000).moves:
            if len(position.stock) <= cards_left:
                break
            position = position.play(move)
        yield from islice(wander(position, random), 3)


def _small_klondike_deal(random, typical):
    heights = tuple(min(KING, typical + random.randint(-3, 2)) for _ in SUITS)
    cards = [card for card in _deck(random) if card.rank > heights[SUITS.index(card.suit)]]
    talon = [cards.pop() for _ in range(random.randint(0, len(cards) // 2))]
    # Low cards lying deep make the game hard.
    cards.sort(key=lambda card: card.rank + random.uniform(0, 6))
    columns = [[] for _ in range(7)]
    used = max(random.randint(2, 7), -(-len(cards) // 7))
    for card in cards:
        random.choice([column for column in columns[:used] if len(column) < 7]).append(card)
    return _lay_out(columns, talon, heights, random)


def _lay_out(columns, talon, heights, random):
    turned = random.randint(0, len(talon))
    return Klondike(
        columns=tuple(map(tuple, columns)),
        face_down=tuple(max(len(column) - 1, 0) for column in columns),
        stock=tuple(talon[turned:]),
        waste=tuple(talon[:turned]),
        foundations=heights,
        draw=random.choice((1, 3)),
    )


def small_klondike(random):
    """Foundations part built, the other cards in a few deep columns and a part-turned stock."""
    while True:
        position = _small_klondike_deal(random, typical=random.randint(7, 10))
        yield from islice(wander(position, random), 0, 4, 3)


def klondike_endings(random):
    """Smaller still, and played on for long enough that runs are built."""
    while True:
        position = _small_klondike_deal(random, typical=random.randint(9, 11))
        yield from islice(wander(position, random), 0, 13, 6)


def late_klondike(random):
    """Full deals played at random, from the opening or from far along a winning line."""
    while True:
        position, skipped = Klondike.from_deck(_deck(random), random.choice((1, 3))), 150
        if random.random() < 0.5 and (line := solve(position, 2000).moves):
            position, skipped = replay(position, line[: len(line) * random.randint(5, 9) // 10]), 0
        yield from islice(wander(position, random), skipped, skipped + 40, 2)


def limited(series):
    """The same positions with few passes left."""

    def with_limits(random):
        for position in series(random):
            yield replace(position, passes=random.choice((1, 1, 1, 2, 2, 3, 9)))

    with_limits.__name__ = f"limited_{series.__name__}"
    return with_limits


def under(series, **rules):
    """The same positions under other rules, a few moves on. A list of values is drawn from."""

    def with_rules(random):
        for position in series(random):
            chosen = {name: random.choice(values) for name, values in rules.items()}
            yield from islice(wander(replace(position, **chosen), random), 0, 5, 4)

    with_rules.__name__ = "-".join([series.__name__, *(f"{n}={v[-1]}" for n, v in rules.items())])
    return with_rules


def mostly_lost(series):
    """With nine wins in ten left out. Wins are replayed, so it is the losses that need checking."""

    @wraps(series)
    def thinned(random):
        for position in series(random):
            if random.random() < 0.1 or not solve(position, 2000).moves:
                yield position

    return thinned


def crowded_klondike(random):
    """High cards on all seven columns, and many in the stock, so that gaps are scarce."""
    while True:
        heights = tuple(random.randint(5, 10) for _ in SUITS)
        cards = [card for card in _deck(random) if card.rank > heights[SUITS.index(card.suit)]]
        talon = [cards.pop() for _ in range(random.randint(0, len(cards) // 2))]
        cards.sort(key=lambda card: card.rank + random.uniform(0, 2))
        yield _lay_out([cards[column::7] for column in range(7)], talon, heights, random)


def stocked_klondike(random):
    """Most cards in the stock and the waste, so that the limit decides the game."""
    while True:
        heights = tuple(random.randint(6, 11) for _ in SUITS)
        cards = [card for card in _deck(random) if card.rank > heights[SUITS.index(card.suit)]]
        laid, columns = random.randint(0, len(cards) // 2), [[] for _ in range(7)]
        for card in cards[: max(laid, len(cards) - 24)]:
            random.choice([column for column in columns if len(column) < 7]).append(card)
        position = _lay_out(columns, cards[sum(map(len, columns)) :], heights, random)
        yield from islice(wander(position, random), 0, 7, 6)


def stuck_klondike(random):
    """Full deals played at random, but always upward, until little is left to do."""
    while True:
        position = Klondike.from_deck(_deck(random), random.choice((1, 3, 3)))
        for _ in range(random.randrange(40, 160)):
            moves = [move for move in position.legal_moves() if not move.startswith("f")]
            if moves:
                position = position.play(moves[0] if "f" in moves[0] else random.choice(moves))
        yield position


def any_aces_up(random):
    """Whatever validates, though no game may lead to it."""
    while True:
        deck, rows = _deck(random), random.choice((0, 1, 12, random.randint(0, 12)))
        stock, columns = deck[: 4 * rows], [[], [], [], []]
        kept = random.choice((0.1, 0.5, 1))
        for card in deck[4 * rows :]:
            if card.rank == ACE or random.random() < kept:
                with_room = [column for column in columns if len(column) < 13 - rows]
                random.choice(with_room[: random.randint(1, 4)]).append(card)
        if any(columns):
            yield AcesUp(tuple(map(tuple, columns)), tuple(stock))


def any_klondike(random):
    """Whatever validates: any foundations, from a bare table to seven columns of seven."""
    while True:
        most = random.choice((0, 3, KING, KING))
        heights = tuple(random.randint(random.choice((0, most)), most) for _ in SUITS)
        cards = [card for card in _deck(random) if card.rank > heights[SUITS.index(card.suit)]]
        size = max(len(cards) - 49, random.choice((0, 24, random.randint(0, 24))))
        talon, columns = cards[:size], [[] for _ in range(7)]
        for card in cards[size:]:
            with_room = [column for column in columns if len(column) < 7]
            random.choice(with_room[: random.randint(1, 7)]).append(card)
        position = _lay_out(columns, talon, heights, random)
        yield from islice(wander(position, random), 0, 31, 30)
