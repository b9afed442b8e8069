"""Run as PYTHONSTARTUP by the kernel of a `hangman site`. It holds all that a browser forces."""

__import__("hangman_widgets.lessons.browser", fromlist=["adapt"]).adapt()
