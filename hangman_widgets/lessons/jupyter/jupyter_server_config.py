"""Read by the Jupyter that `hangman lessons` starts."""

import os

if os.name == "posix":
    # Jupyter may start a login shell, which sets a new PATH that has no `hangman` on it.
    shell = [os.environ.get("SHELL") or "sh"]
    globals()["c"].ServerApp.terminado_settings = {"shell_command": shell}
