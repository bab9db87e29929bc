"""The README's picture, which scripts/screenshot asks for."""

from io import BytesIO
from pathlib import Path
import sys
from tempfile import TemporaryDirectory

from PIL import Image

from demo.home import add_dashboard
from harness import Instance

from . import samples
from .chromium import chromium, open_page
from .stage import stage


def main(chromium_path, picture):
    with (
        TemporaryDirectory() as folder,
        Instance(Path(folder)) as ha,
        chromium(chromium_path) as browser,
    ):
        ha.client.add_person("Alex")
        page = open_page(
            browser,
            ha.client,
            add_dashboard(ha.client),
            device_scale_factor=2,
        )
        page.get_by_role("heading", name="Alex").wait_for()
        views = [samples.desk(), samples.stretching(), samples.resting()]
        shot = stage(page, views, width=344).screenshot()
    # Flat colours lose nothing visible in a palette, at a third of the size.
    small = Image.open(BytesIO(shot)).quantize(
        method=Image.Quantize.MAXCOVERAGE, kmeans=3
    )
    small.save(picture, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
