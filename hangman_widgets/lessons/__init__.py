"""Importing this prepares a kernel for the lessons. Hubs' settings name it, so it stays here."""

from ..classroom import checks

__all__ = ["checks"]
