"""Run Home Assistant's own command line, with a quicker start.

Assist pins a pymicro-vad that has no wheel for Python 3.14. The environments hold a
later one, so that they need no compiler, and it has renamed the method Assist calls.
"""

import gc
import runpy

import bcrypt
from pymicro_vad import MicroVad

# Starting makes many objects and little garbage.
gc.set_threshold(100_000)

# The passwords are throwaway, and a proper hash costs each login a quarter of a second.
gensalt = bcrypt.gensalt
bcrypt.gensalt = lambda **_: gensalt(rounds=4)

MicroVad.Process10ms = MicroVad.process_10ms
runpy.run_module("homeassistant", run_name="__main__", alter_sys=True)
