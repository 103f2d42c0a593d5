"""Movement (BCS 4), with the canal and its bridges (VoT 1.4)."""
