"""The Qt widgets. They draw descriptions and report clicks; they decide no rule."""
