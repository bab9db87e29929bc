"""A pytest plugin: with CI=true, where everything is installed, a skip is a failure."""

import os

import pytest

# Names other people's data, which is not in the repository.
OPTIONAL_DATA = "RESPITE_BUILTIN_SENTENCES"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


def _forbid_skip(report):
    in_ci = os.environ.get("CI") == "true"
    if in_ci and report.skipped and OPTIONAL_DATA not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report
