"""Shared set-up. It imports nothing, as the suites run in different environments."""


def pytest_configure(config):
    config.addinivalue_line(
        "markers",
        "home(start, time_zone, language): when and where the simulated home is",
    )
