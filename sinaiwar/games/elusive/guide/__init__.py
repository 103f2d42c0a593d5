"""What the window can learn from a view."""
