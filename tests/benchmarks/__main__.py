"""Measure Respite beside the plain-YAML package, and print a Markdown table."""

import argparse
import asyncio
import logging

from . import footprint, growth, speed

MEASURES = {
    measure.__name__: measure
    for measure in (
        speed.presence,
        speed.cues,
        speed.dimming,
        footprint.wakeups,
        footprint.writes,
        footprint.rows,
        growth.size,
        growth.months,
        speed.setup,  # Last, because it imports the integration anew.
    )
}


def main():
    parser = argparse.ArgumentParser("scripts/benchmark", description=__doc__)
    parser.add_argument("measures", nargs="*", choices=MEASURES, help="default: all")
    wanted = parser.parse_args().measures or MEASURES
    logging.basicConfig(level=logging.ERROR)
    print("| Measure | Respite | Plain YAML |\n|---|---|---|", flush=True)
    for name, measure in MEASURES.items():
        if name in wanted:
            for row in asyncio.run(measure()):
                print("|", " | ".join(map(str, row)), "|", flush=True)


main()
