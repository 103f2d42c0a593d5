"""Editing an owner's components and scenarios. It knows nothing of Qt."""
