"""One Activation of one Formation (BCS 3)."""
