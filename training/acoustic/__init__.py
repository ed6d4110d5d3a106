"""Trains the isolation network, and the changes to Vosk's network. Both need PyTorch."""
