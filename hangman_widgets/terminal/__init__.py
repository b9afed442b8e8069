"""The two text games, worded as their handouts word them."""
