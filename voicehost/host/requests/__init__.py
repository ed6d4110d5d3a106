"""What a player can ask for, whether by voice, key, menu or phone."""
