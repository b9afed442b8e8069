"""The rules of both games, with no input or output: families, minimax, hosts, games."""
