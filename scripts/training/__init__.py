"""Training the fair player's nets. scripts/train_fair_player.py runs it."""
