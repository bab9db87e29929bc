"""People's text stays text on the silent channel."""

from html import unescape
import random
import re

from markdown_it import MarkdownIt
import pytest

from custom_components.respite.home.text import as_markdown

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *"\\`*_[]()<>&~|#@:-+=!.\"' \n\t1a休",
    *("    ", "\n\n", "&amp;", "&#35;", "<b>", "---", "\n1. ", "1)", "```", "\n:-"),
]


def words_shown(markdown):
    html = re.sub(r"</?p>|<br />", " ", MARKDOWN.render(markdown))
    assert "<" not in html, markdown
    return unescape(html).split()


def test_any_text_is_rendered_as_it_was_written():
    chance = random.Random(1)
    for _ in range(1000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 9)))
        assert words_shown(as_markdown(text)) == text.split()


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("Tea - at 12.30, room #2 (left)!", "Tea - at 12.30, room #2 (left)!"),
        ("https://example.com", r"https\://example.com"),
        ("WWW.example.com", r"WWW\.example.com"),
        ("aki@example.com", r"aki\@example.com"),
    ],
)
def test_addresses_do_not_become_links_and_prose_is_left_alone(text, markdown):
    assert as_markdown(text) == markdown


async def test_a_persistent_notification_shows_markup_as_text(home, office):
    message = "# ![x](http://example.com/x.png) <img src=x> {{ 1 + 1 }} **now**"
    await office.set_up(speaker=None, phone=None)
    await home.call("announce", message=message)

    assert words_shown(home.notifications[0]["message"]) == message.split()


@pytest.mark.parametrize(
    ("message", "sent"),
    [
        ("command_dnd", "^command_dnd"),
        ("clear_notification", "^clear_notification"),
        ("TTS", "^TTS"),
        ("<b>Tea</b> &amp; cake", "<^b>Tea<^/b> &^amp; cake"),
        ("R&D at <5, {{ 1 + 1 }}", "R&D at <5, {{ 1 + 1 }}"),
    ],
)
async def test_the_app_neither_obeys_nor_renders_a_message(home, office, message, sent):
    await office.set_up(speaker=None)
    await home.call("announce", message=message)

    assert office.phone.messages == [sent.replace("^", "\N{WORD JOINER}")]
