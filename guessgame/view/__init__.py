"""What the window and the terminal show and say. It has no Qt and no side effects."""
