"""The ledger: every device that a routine holds, and putting each back."""
