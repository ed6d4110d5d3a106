"""From words to the chance of each thing that they may ask for. Nothing here decides."""
