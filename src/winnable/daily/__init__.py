"""The daily Klondike: the list of certified deals, and the proofs behind it."""
