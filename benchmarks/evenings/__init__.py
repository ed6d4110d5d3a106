"""Whole scripted evenings, typed to the host."""
