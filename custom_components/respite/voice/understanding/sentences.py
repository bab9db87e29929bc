"""Where `dispatch/targets.py` finds `Names`."""

from .names import Names

__all__ = ["Names"]
