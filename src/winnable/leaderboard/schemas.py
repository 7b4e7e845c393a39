"""The bodies of the API's requests and replies."""

from pydantic import BaseModel, Field

from winnable.leaderboard.errors import NameFault, Reason
from winnable.leaderboard.limits import MAX_MOVES, MAX_NAME_LENGTH, SECRET_PATTERN


class Submission(BaseModel):
    """A won game of the daily Klondike."""

    date: str = Field(description="The deal's date, as YYYY-MM-DD.")
    name: str = Field(description=f"1 to {MAX_NAME_LENGTH} characters, in any script.")
    player: str = Field(
        pattern=SECRET_PATTERN, description="A random secret that the player keeps and reuses."
    )
    moves: list[str] = Field(
        max_length=MAX_MOVES, fail_fast=True, description="The line, a token a move."
    )


class NewName(BaseModel):
    """The name for a player's rows on the boards that are open."""

    name: str = Field(description=f"1 to {MAX_NAME_LENGTH} characters, in any script.")


class Entry(BaseModel):
    """A row of a board. Equal actions share a rank."""

    rank: int
    name: str
    actions: int


class Standing(Entry):
    """A player's own row: their best run of the day."""

    hidden: bool = Field(description="The player is hidden, so nobody else sees the row.")


class OwnRow(Standing):
    """A player's own row, and where a page of the board holds it."""

    index: int | None = Field(description="Its place in `entries`, from 0, if it is there.")
    band: int | None = Field(description="Its place in `spread`, from 0, unless it is hidden.")


class Band(BaseModel):
    """How many runs took from `least` to `most` actions, both included."""

    least: int
    most: int
    runs: int


class Board(BaseModel):
    """A page of a day's board, fewest actions first."""

    entries: list[Entry]
    total: int = Field(description="The rows of the whole board.")
    next: str | None = Field(description="Pass as `after` for the next page; null on the last.")
    open: bool = Field(description="Whether the day still takes runs.")
    you: OwnRow | None = Field(description="The row of the player in `Winnable-Player`, if any.")
    spread: list[Band] = Field(description="The whole board in bands, fewest actions first.")


class Removal(BaseModel):
    """The player has no row on any board now."""

    removed: int = Field(description="How many rows this request deleted.")


class Renaming(BaseModel):
    """The name is allowed, and the player's rows on open boards have it."""

    renamed: int = Field(description="How many rows that is.")


class Refusal(BaseModel):
    """Why a request was not carried out."""

    reason: Reason
    detail: str = Field(description="The cause, in one line for a person.")
    move: int | None = Field(default=None, description="The move at fault, counted from 1.")
    name_fault: NameFault | None = Field(default=None, description="The cause of a `bad_name`.")


class Health(BaseModel):
    """The server is up, and its database takes runs."""

    status: str = "ok"
