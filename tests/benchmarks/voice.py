"""What Respite adds to a voice command that is not its own.

One home answers the same commands with the person loaded and unloaded, in alternating
rounds. Assist caches what it has recognised, so new and repeated commands are
measured apart.
"""

import argparse
import asyncio
from itertools import cycle, product
from statistics import median
from time import process_time

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er

from tests.integration.fakes import Light

from .offices import real_time_home

TARGET = 1.2
COMMANDS = {
    "en": [
        "turn on the lamp",
        "turn off the lamp",
        "set the lamp to 40%",
        "what time is it",
    ],
    "ja": ["ランプをオンにして", "ランプをオフにして"] * 2,
    "zh-CN": ["打开台灯", "关闭台灯", "把台灯打开", "现在几点"],
}


# Caches go by the exact text, so closing punctuation makes a command new.
ENDINGS = cycle(map("".join, product(".!?", repeat=6)))


async def seconds_each(hass, language, *, repeated):
    """Return the mean processor time of a command, on every thread."""
    spent = 0
    first, then = ("", "") if repeated else (next(ENDINGS), next(ENDINGS))
    for text in COMMANDS[language]:
        # The first pass pays for what loading or unloading the person left to rebuild.
        for timed, said in ((False, text + first), (True, text + then)):
            began = process_time()
            result = await conversation.async_converse(
                hass, said, None, Context(), language
            )
            spent += timed * (process_time() - began)
            assert result.response.error_code is None, said
    return spent / len(COMMANDS[language])


async def measure(rounds):
    async with real_time_home() as home:
        hass = home.hass
        await home.set_up("intent")
        lamp = await home.add(Light("lamp"))
        er.async_get(hass).async_update_entity(
            lamp.entity_id, aliases=["lamp", "ランプ", "台灯"]
        )
        person = await home.add_person()
        cases = [(language, again) for language in COMMANDS for again in (False, True)]
        times = {case: ([], []) for case in cases}
        entries = hass.config_entries
        for _ in range(rounds):
            for side, change in enumerate((entries.async_unload, entries.async_setup)):
                assert await change(person.entry_id)
                for language, repeated in cases:
                    times[language, repeated][side].append(
                        await seconds_each(hass, language, repeated=repeated)
                    )
    return {case: tuple(map(median, sides)) for case, sides in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    results = asyncio.run(measure(parser.parse_args().rounds))
    print(
        "| Language | Command | Without | With Respite | Ratio |\n|---|---|---|---|---|"
    )
    for (language, repeated), (without, with_us) in results.items():
        ratio, kind = with_us / without, "repeated" if repeated else "new"
        print(
            f"| {language} | {kind} | {without * 1e3:.2f} ms"
            f" | {with_us * 1e3:.2f} ms | {ratio:.2f}{' (over)' * (ratio > TARGET)} |"
        )


if __name__ == "__main__":
    main()
