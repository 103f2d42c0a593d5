"""Reading and checking the YAML files: maps, charts, rules help and scenarios."""
