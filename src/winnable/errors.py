"""What goes wrong with input. Each message names the cause in one line."""


class WinnableError(ValueError):
    """Input that Winnable cannot use."""


class DealError(WinnableError):
    """A card, deck, position, deal number or date that makes no game.

    `line` is the number of the file's line at fault, if there is one.
    """

    line: int | None = None


def at_line(line: int | None, error: WinnableError | str) -> DealError:
    """The error with the number of a file's line, unless it has one already."""
    if isinstance(error, DealError) and (error.line or not line):
        return error
    placed = DealError(f"line {line}: {error}" if line else str(error))
    placed.line = line or None
    return placed


class MoveError(WinnableError):
    """A move that cannot be played. `number` counts from 1 and is set by `replay`."""

    def __init__(self, move: str, reason: str, number: int | None = None) -> None:
        super().__init__(move, reason, number)
        self.move = move
        self.reason = reason
        self.number = number


class UnreadableMoveError(MoveError):
    """A token that is not in the game's notation."""

    def __str__(self) -> str:
        where = "move" if self.number is None else f"move {self.number}"
        return f"{where} ({excerpt(self.move)}) is unreadable: {self.reason}"


class IllegalMoveError(MoveError):
    """A well-formed move that the rules refuse in this position."""

    def __str__(self) -> str:
        where = "move" if self.number is None else f"move {self.number}"
        return f"{where} ({self.move}) is illegal: {self.reason}"


def not_a_position(value: object) -> DealError:
    return DealError(f"a position is needed, as `deal` gives one, not {type(value).__name__}")


def excerpt(text: str, limit: int = 20) -> str:
    """Quote a user's text, cut short and escaped, so that a message stays one line."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
