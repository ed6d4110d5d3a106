"""Requests that say more than their name: who, how long, two at once, or "no, we said shadow"."""
