"""Fixtures that do once what every simulated home would otherwise do again.

They are not part of `fakes`, as the benchmarks must pay the real price.
"""

from functools import cache
import gc
import json
import logging
import pickle
from unittest.mock import patch

from freezegun import freeze_time
from hassil.intents import Intents
import pytest
import yaml


@pytest.fixture(autouse=True, scope="session")
def quiet_log():
    """Undo the plugin's logging to stderr. `caplog` still gets everything."""
    logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)
    root = logging.getLogger()
    root.handlers = [h for h in root.handlers if type(h) is not logging.StreamHandler]
    if root.level == logging.INFO:
        root.setLevel(logging.WARNING)


@pytest.fixture(autouse=True, scope="session")
def rare_garbage_collection():
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True, scope="module")
def time_is_patched():
    """Let freezegun search every module now, so that each test's clock need not."""
    with freeze_time(tick=True):
        yield


@pytest.fixture(autouse=True, scope="session")
def language_files_are_parsed_once():
    parse = yaml.load

    @cache
    def pickled(text, loader):
        return pickle.dumps(parse(text, loader))

    def load(stream, Loader):  # noqa: N803
        if isinstance(stream, bytes):
            return pickle.loads(pickled(stream, Loader))
        return parse(stream, Loader)

    with patch.object(yaml, "load", load):
        yield


@pytest.fixture(autouse=True, scope="session")
def built_in_sentences_are_parsed_once():
    parse = Intents.from_dict
    parsed = {}

    def from_dict(sentences):
        if (key := json.dumps(sentences)) not in parsed:
            parsed[key] = parse(sentences)
        return parsed[key]

    with patch.object(Intents, "from_dict", from_dict):
        yield
