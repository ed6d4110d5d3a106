"""Erasing for good: what would go, who may say so, and doing it."""
