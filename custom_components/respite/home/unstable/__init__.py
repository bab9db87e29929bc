"""Every use of a Home Assistant API that is not public.

Each is looked up where it is used, so that its loss costs only its own feature. Each
has a test that fails when Home Assistant changes it. A guard that cannot run says no.
"""

API_CHANGED = (ImportError, AttributeError, TypeError)
