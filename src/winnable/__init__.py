"""Aces Up and Klondike: deals, rules and exact solvers."""
