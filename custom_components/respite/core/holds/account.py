"""Earlier names, which the recap imports."""

from .device import Aspect
from .value import HeldValue as Account

__all__ = ["Account", "Aspect"]
