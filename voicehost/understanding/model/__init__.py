"""The sentence model. It reads plain text, and knows nothing of the set phrases."""
