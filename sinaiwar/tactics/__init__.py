"""What the doctrines of all the games share: influence, routes, and choosing by worth."""
