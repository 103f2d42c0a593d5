"""The workshop, where owners correct the components and anyone designs a scenario."""
