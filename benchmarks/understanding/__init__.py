"""How well typed sentences are understood, beside the last release."""
