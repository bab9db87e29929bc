"""A pytest plugin: with CI=true, a skip is a failure.

Only a test marked `outside_data` may skip: it reads what the project does not ship.
"""

import os

import pytest


def pytest_configure(config):
    config.addinivalue_line("markers", "outside_data: may skip, even in CI")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    return report if item.get_closest_marker("outside_data") else _forbid_skip(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


def _forbid_skip(report):
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report
