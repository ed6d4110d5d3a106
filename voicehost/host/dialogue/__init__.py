"""What the host does about what it heard."""
