"""The manual's pictures, which scripts/screenshot asks for."""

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


def options_page(browser, ha):
    """Return the top of Sit Reminders, with own minutes typed in."""
    address = f"{ha.url}/config/integrations/integration/respite"
    page = open_page(
        browser, ha.client, address, viewport={"width": 620, "height": 700}
    )
    page.get_by_role("button", name="Configure").click()
    page.get_by_text("Sit Reminders", exact=True).click()
    page.get_by_role("spinbutton", name="Or every").fill("40")
    return page.get_by_role("dialog").screenshot(animations="disabled")


def save(shot, path):
    # Flat colours lose nothing visible in a palette, at a third of the size.
    method = Image.Quantize.MAXCOVERAGE
    Image.open(BytesIO(shot)).quantize(method=method, kmeans=3).save(
        path, optimize=True
    )


def main(chromium_path, images):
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
        save(stage(page, views, width=344).screenshot(), Path(images, "card.png"))
        save(options_page(browser, ha), Path(images, "options.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
