"""The files of other Klondike programs."""
