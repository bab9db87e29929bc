"""The most that a request may ask for."""

from datetime import timedelta

LONGEST_DURATION = timedelta(hours=72)
# A sick day that is to last until it is stopped may have been forgotten by then.
LONGEST_REST = timedelta(days=14)
LONGEST_PAUSE = timedelta(days=30)
SHORTEST_STRETCH = timedelta(minutes=1)
LONGEST_STRETCH = timedelta(minutes=15)
MOST_CUES = 50
SHORTEST_CUE_SECONDS = 5
LONGEST_CUE_SECONDS = 600
LONGEST_MESSAGE = 1000
MOST_LINES = 1000
MOST_ROUTINES = 20
MOST_OWN_LINES = 100
LONGEST_NAME = 50
# For each person. Urgent ones are counted apart, so that there is room for them.
MOST_ANNOUNCEMENTS = 20
ANNOUNCEMENTS_WITHIN = timedelta(minutes=5)
