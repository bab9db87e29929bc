"""What a browser that is the desk shows and says."""

import pytest

from tests.integration.fakes import Player, Voice
from tests.integration.fakes.voice import fetch_clip
from tests.live.browser.samples import language_file

ENGLISH = language_file("en")
STRETCH = [
    ENGLISH["lines"]["opening_standing"],
    *list(ENGLISH["cues"].values())[:7],
    "Back to it.",
]


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    ("answer", "data"),
    [
        ("snooze", {}),
        ("log_break", {}),
        ("start_stretch", {}),
        ("start_quiet_hours", {}),
        ("set_work_state", {"state": "meeting", "duration": 900}),
    ],
)
async def test_the_card_has_a_reminder_until_it_is_answered(
    clock, connect, open_tab, answer, data
):
    tab, card = await open_tab(), connect("aki")
    await card.ask("subscribe")
    await clock.advance(minutes=51)
    assert [card.views[-1]["reminder"]["message"]] == tab.lines("show")

    await tab.ask("command", action=answer, data=data)
    assert card.views[-1]["reminder"] is None


@pytest.mark.parametrize("has_voice", [True, False])
@pytest.mark.usefixtures("aki")
async def test_a_stretch_with_no_speaker_is_said_there(
    home, clock, phone, open_tab, has_voice
):
    if has_voice:
        await home.add(Voice())
    tab = await open_tab()
    await tab.set("idle")
    await home.call("start_stretch")
    url = tab.views[0]["url"]
    clip = url and await clock.run(fetch_clip(home, url))
    await tab.set("locked")
    await clock.advance(minutes=6)

    assert (clip and clip.text) == (STRETCH[0] if has_voice else None)
    assert tab.lines("say") == STRETCH
    assert (phone.received, home.notified, home.repairs) == ([], [], {})


@pytest.mark.parametrize(
    ("started_there", "is_muted", "in_browser"),
    [(True, False, True), (False, False, False), (False, True, True)],
)
async def test_where_a_stretch_is_heard(
    home, clock, connect, open_tab, started_there, is_muted, in_browser
):
    await home.add(Voice())
    player = Player("speaker", state="idle")
    player.muted = is_muted
    await home.add_person(speaker=await home.add(player))
    tab = await open_tab()
    await (tab if started_there else connect()).ask("command", action="start_stretch")
    await clock.advance(minutes=6)

    heard = (tab.lines("say"), player.said)
    assert heard == ((STRETCH, []) if in_browser else ([], STRETCH))


@pytest.mark.usefixtures("aki")
async def test_a_stretch_plays_in_the_tab_that_asked_and_outlasts_it(
    clock, phone, open_tab
):
    asking, other = await open_tab(), await open_tab()
    await asking.ask("command", action="start_stretch")
    await asking.ask("command", action="skip_cue")
    asking.close()
    await clock.advance(50)
    other.close()
    await clock.advance(45)

    assert [each["type"] for each in asking.views] == ["say", "say", "stop", "say"]
    assert other.lines("say") == [STRETCH[3]]
    assert phone.messages == [STRETCH[4]]


@pytest.mark.parametrize("caller", ["Aki", "Ben"])
async def test_a_stretch_is_only_shown_during_a_call(home, clock, open_tab, caller):
    aki = await home.add_person(areas=[home.area("office")])
    await home.add_person("Ben", areas=[home.area("office")])
    tab = await open_tab(person=aki)
    await home.call("set_work_state", caller, state="meeting")
    await tab.ask("command", action="start_stretch", config_entry_id=aki)
    await clock.advance(minutes=6)

    assert (tab.lines("say"), tab.lines("show")) == ([], STRETCH[1:-1])


async def test_only_an_urgent_announcement_goes_to_the_phone_too(
    home, phone, aki, open_tab
):
    tab = await open_tab()
    await home.call("announce", message="Washing")
    await home.call("announce", message="Smoke", urgent=True)
    await home.clock.advance(1)

    assert (tab.lines("show"), phone.messages) == (["Washing", "Smoke"], ["Smoke"])


@pytest.mark.usefixtures("aki")
async def test_an_idle_browser_leaves_an_announcement_to_the_phone(
    home, phone, open_tab
):
    tab = await open_tab()
    await tab.set("idle")
    await home.call("announce", message="Parcel")
    await home.clock.advance(1)

    assert (tab.views, phone.messages) == ([], ["Parcel"])


async def test_a_sip_is_never_shown_there(home, clock, phone, open_tab):
    await home.add_person(phone=phone.action, hydration_channel="phone")
    tab = await open_tab()
    await home.call("start_rest")
    await clock.advance(hours=2, minutes=1)

    assert (tab.lines("show"), phone.messages) == ([], ["Sip some water."])
