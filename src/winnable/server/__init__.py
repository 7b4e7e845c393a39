"""Putting the site in front of players: from a server with a leaderboard, or as static files."""
