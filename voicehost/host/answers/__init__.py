"""Answers that players give aloud: calling for each, and playing the best of them back."""
