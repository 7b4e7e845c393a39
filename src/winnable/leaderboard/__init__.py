"""The shared leaderboard of the daily Klondike: checking runs, storing them, serving them."""
