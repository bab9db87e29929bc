"""Run Home Assistant's own command line.

Assist pins a pymicro-vad that has no wheel for Python 3.14. The environments hold a
later one, so that they need no compiler, and it has renamed the method Assist calls.
"""

import runpy

from pymicro_vad import MicroVad

MicroVad.Process10ms = MicroVad.process_10ms
runpy.run_module("homeassistant", run_name="__main__", alter_sys=True)
