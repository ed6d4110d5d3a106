"""Trains the network that isolates the nearest talker. It needs PyTorch and pyroomacoustics."""
