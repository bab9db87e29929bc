"""The ledger's rules against a model of the home."""
