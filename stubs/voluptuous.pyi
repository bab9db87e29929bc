# Home Assistant aliases voluptuous to probatio at run time, which mypy cannot see.
from probatio import *
