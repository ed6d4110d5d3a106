"""The tables that the host has met, and what it may bring up about them."""
