"""Control, command, supply and stacking: what the other chapters all ask about."""
