"""Movement (6.0), and everything else that is done in a Movement Phase."""
