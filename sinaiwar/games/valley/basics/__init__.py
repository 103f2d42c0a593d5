"""The rules that apply at every moment: command, Support, zones, supply (BCS 1, 3.1, 4.3)."""
