"""Victory, scenarios' own rules, and campaigns (28.7, 28.8, 29)."""
