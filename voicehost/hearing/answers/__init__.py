"""Following spoken answers: when one is over, and whose voice gave it."""
