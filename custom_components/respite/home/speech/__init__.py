"""Speech: from a line to a clip, and its place in a speaker's queue."""
