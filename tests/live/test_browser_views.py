"""Every state of the card, fed as samples to cards on a real Home Assistant's page."""

from itertools import product
import re

from playwright.sync_api import expect
import pytest

from custom_components.respite.core.vocabulary import Status
from demo.home import add_dashboard
from harness import wait_for

from .browser import samples
from .browser.fixtures import browser, serious_findings, shared_visit, visit  # noqa: F401
from .browser.stage import refused, stage

# ruff: noqa: F811

LANGUAGES = ["en", "de", "es", "fr", "ja", "nl", "zh-Hans", "zh-Hant"]
CUES = list(samples.language_file("en")["cues"])

SPILLS = """cards => cards.flatMap(card => {
    const edge = card.getBoundingClientRect();
    return [...card.shadowRoot.querySelectorAll(".view :not(svg *, .unseen, option)")]
        .filter(part => {
            const box = part.getBoundingClientRect();
            return box.width && (box.left < edge.left || box.right > edge.right);
        })
        .map(part => part.outerHTML);
})"""
# Text that is wider than its box, or squeezed into a sliver.
CRAMPED = """cards => cards.flatMap(card =>
    [...card.shadowRoot.querySelectorAll("p, dt, dd, td, th, .button, .titles")]
        .filter(part => part.scrollWidth > part.clientWidth + 1
            || part.matches("p") && part.clientWidth < 60 && part.clientHeight > 30)
        .map(part => part.outerHTML))"""
# The room between the texts that each row shows.
GAPS = """rows => rows.flatMap(row => {
    const boxes = [...row.children].map(label => {
        const text = new Range();
        text.selectNodeContents(label);
        return text.getBoundingClientRect();
    }).filter(box => box.width);
    return boxes.slice(1).map((box, index) => box.left - boxes[index].right);
})"""


@pytest.fixture(scope="module")
def ha(start_shared_ha):
    return start_shared_ha()


@pytest.fixture(scope="module")
def dashboard(ha):
    ha.client.add_person("Alex")
    return add_dashboard(ha.client)


def loaded(page):
    expect(page.get_by_role("heading", name="Alex")).to_be_visible()
    return page


@pytest.fixture(scope="module")
def shared_page(ha, dashboard, shared_visit):
    return loaded(shared_visit(ha.client, dashboard))


@pytest.fixture
def page(shared_page):
    """Return one page for all, as each test stages new cards on it."""
    shared_page.emulate_media(color_scheme="light", reduced_motion="reduce")
    shared_page.mouse.move(0, 0)
    shared_page.evaluate("scrollTo(0, 0)")
    return shared_page


def every_layout(language):
    statuses = ["counting", "waiting_for_breakpoint", "meeting", "quiet", "no_signal"]
    long_name = "Wolfeschlegelsteinhausenbergerdorff" * 2
    return [
        *(samples.desk(status=status) for status in statuses),
        samples.desk(sitting_assumed=True, decided_by=None),
        samples.desk(missing=["signal", "speaker", "voice"]),
        samples.desk(status="away", sitting_since=None),
        samples.desk(reminder={"message": long_name}),
        samples.desk(status="meeting", call_until=samples.after(900)),
        samples.desk(timer_ends=samples.after(900)),
        samples.desk(routines=["Wrists", long_name]),
        samples.desk(name=long_name, current_work_state="meeting", can_control=False),
        samples.desk(
            decided_by=samples.signal(long_name), stuck=samples.signal(long_name)
        ),
        samples.stretching("legs", language) | {"name": long_name},
        samples.resting(language),
        samples.resting(language, open_ended=True),
        samples.looked_after(language) | {"name": long_name},
        samples.desk(status="off", rest_only=True, name=long_name),
        samples.desk(
            status="day_off",
            after_rest=True,
            looked_after=[{"config_entry_id": "x", "name": long_name, "resting": True}],
        ),
        refused("no_people"),
        refused("person_required", ["Alex", long_name]),
        refused("unknown_person", ["Alex"]),
        refused(None),
    ]


def test_every_view_fits_a_phone_and_passes_axe(page, serious_findings):
    for language, scheme in [("en", "light"), ("ja", "dark"), ("zh-Hans", "light")]:
        page.emulate_media(color_scheme=scheme)
        cards = stage(page, every_layout(language), language=language)
        cards.locator("#pause").first.click()
        assert cards.locator("respite-card").evaluate_all(SPILLS) == []
        assert serious_findings(cards) == []


def test_every_status_has_a_reason_of_its_own_in_every_language(page):
    states = [samples.desk(status=status) for status in Status]
    reasons = set()
    for language in LANGUAGES:
        cards = stage(page, states, language=language)
        reasons |= set(cards.locator(".reason").all_inner_texts())
    assert len(reasons) == len(Status) * len(LANGUAGES)


def test_the_desk_tells_the_day(page):
    card = stage(page, [samples.desk()])
    expect(card.locator(".reason")).to_have_text("Reminder in 18 min")
    expect(card.get_by_role("img", name="Sitting for 32 min")).to_be_visible()
    unfilled = float(card.locator(".fill").get_attribute("stroke-dashoffset"))
    assert unfilled == pytest.approx(100 * 18 / 50, abs=1)
    expect(card.get_by_role("definition")).to_have_text(
        ["5 h 11 min", "5", "1 h 26 min"]
    )
    day = card.get_by_role("list", name="Today").get_by_role("listitem")
    assert [re.sub(r"\s+", " ", text) for text in day.all_text_contents()[:3]] == [
        "Sitting 9:05 AM–9:57 AM",
        "Reminder 9:55 AM",
        "Break 9:57 AM",
    ]


def test_sitting_that_no_sensor_saw_is_shown_as_assumed(page):
    state = samples.desk(sitting_assumed=True, decided_by=None, week=samples.week())
    card = stage(page, [state])
    ring = card.get_by_role("img", name="Sitting assumed for 32 min")
    expect(ring).to_contain_text("assumed")
    expect(card.locator(".summary")).to_contain_text("Sitting assumed since 3:15")
    expect(card.get_by_role("term")).to_have_text(["Assumed sitting", "Breaks"])
    expect(card.get_by_role("listitem").first).to_contain_text("Assumed sitting 9:05")
    expect(card.locator(".sitting")).to_have_count(0)

    card.get_by_role("radio", name="Week").check()
    expect(card.get_by_role("columnheader")).to_have_text(
        ["Day", "Assumed sitting", "Standing", "Breaks"]
    )
    expect(card.get_by_role("row").last.get_by_role("cell")).to_have_count(3)
    expect(card.locator(".sitting")).to_have_count(0)


def test_a_snooze_is_shown_to_last_until_the_reminder(page):
    state = samples.desk(status="snoozed", status_until=samples.at("15:57"))
    expect(stage(page, [state]).locator(".summary")).to_contain_text("Until 4:05")


def test_the_card_keeps_time_with_no_message(ha, dashboard, visit):
    page = visit(ha.client, "about:blank")
    page.clock.install()
    page.goto(dashboard)
    expect(page.get_by_role("heading", name="Alex")).to_be_visible()
    card = stage(page, [samples.desk()])

    page.clock.fast_forward("10:00")

    expect(card.locator(".reason")).to_have_text("Reminder in 8 min")
    expect(card.get_by_role("img", name="Sitting for 42 min")).to_be_visible()
    expect(card.get_by_role("definition").first).to_have_text("5 h 21 min")


def test_the_desk_names_its_signals_as_text(page):
    markup = "<img src=x><b>Phone</b>"
    states = [samples.desk(stuck=samples.signal(markup)), samples.desk(decided_by=None)]
    cards = stage(page, states)
    expect(cards.locator(".signal")).to_have_text(
        ["Going by Chair", f"{markup} may be stuck"]
    )
    expect(cards.locator("img")).to_have_count(0)


def test_every_week_fits_a_phone_and_passes_axe(page, serious_findings):
    nothing = [samples.UNRECORDED] * 6
    states = [
        samples.desk(week=samples.week(), stuck=samples.signal("Alex's phone")),
        samples.desk(week=samples.week(nothing), can_control=False),
        samples.desk(week=samples.week(nothing, has_recorder=False)),
        samples.desk(week=None),
        samples.desk(week=samples.week(), sitting_assumed=True),
    ]
    for language, scheme in [("en", "light"), ("ja", "dark"), ("zh-Hans", "light")]:
        page.emulate_media(color_scheme=scheme)
        cards = stage(page, states, language=language)
        for switch in cards.get_by_role("radiogroup").all():
            switch.get_by_role("radio").last.check()
        expect(cards.get_by_role("table")).to_have_count(4)
        assert len(set(cards.locator(".week-note").all_inner_texts())) == 3
        assert cards.locator("respite-card").evaluate_all(SPILLS) == []
        assert serious_findings(cards) == []


def test_the_week_is_chosen_by_keyboard_and_its_days_off_look_alike(page):
    card = stage(page, [samples.desk(week=samples.week())])
    card.get_by_label("Work state").focus()
    for key in ["Tab", "ArrowRight"]:
        page.keyboard.press(key)

    expect(card.get_by_role("rowheader")).to_have_text(
        ["Wed", "Thu", "Fri", "Sat", "Sun", "Mon", "Today"]
    )
    expect(card.get_by_role("radio", name="Week")).to_be_focused()
    zero, unrecorded = (
        card.get_by_role("row", name=day).inner_html().replace(day, "")
        for day in ("Sat", "Sun")
    )
    assert zero == unrecorded
    page.keyboard.press("ArrowLeft")
    expect(card.get_by_role("list", name="Today")).to_be_visible()


def test_every_cue_has_a_figure_of_its_own_that_honours_reduced_motion(page):
    states = [samples.stretching(cue) for cue in CUES]
    states.append(samples.stretching())
    states[-1]["stretch"]["figure"] = None

    figures = stage(page, states).locator(".figure")
    drawn = set(figures.evaluate_all("all => all.map(f => f.innerHTML)"))
    assert len(drawn) == len(CUES) + 1
    expect(figures.locator("animate")).to_have_count(0)

    page.emulate_media(reduced_motion="no-preference")
    leg = stage(page, [samples.stretching("walk")]).locator(".leg")
    first = leg.bounding_box()
    wait_for(lambda: leg.bounding_box() != first, "the figure to move")


def test_a_double_tap_does_not_press_the_button_under_it(ha, dashboard, visit):
    page = loaded(visit(ha.client, dashboard))
    card = stage(page, [samples.desk()])
    card.get_by_role("button", name="Pause").click()
    cancel = card.get_by_role("button", name="Cancel")
    cancel.click(trial=True)
    # The page's animations stand still, so no machine is too slow for a double tap.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    cancel.dblclick(position={"x": cancel.bounding_box()["width"] - 20, "y": 20})

    expect(card.get_by_role("button", name="Sick day")).to_be_visible()
    assert page.evaluate("window.sent") == []


def test_a_pause_is_chosen_by_keyboard_alone(page):
    card = stage(page, [samples.desk()])
    pause = card.get_by_role("button", name="Pause")
    card.get_by_label("Work state").focus()
    for key in [*["Tab"] * 7, "Enter"]:
        page.keyboard.press(key)
    expect(card.get_by_role("button", name="30 min")).to_be_focused()
    page.keyboard.press("Escape")
    expect(pause).to_be_focused()

    for key in ["Enter", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(pause).to_be_focused()
    assert sent(page) == [("pause_reminders", {"duration": 3600})]


def sent(page):
    return [(each["action"], each.get("data")) for each in page.evaluate("window.sent")]


@pytest.mark.parametrize("width", [160, 240])
def test_every_view_is_readable_at_half_a_column(page, serious_findings, width):
    for language in LANGUAGES:
        states = [samples.desk(week=samples.week()), *every_layout(language)]
        cards = stage(page, states, language=language, width=width, columns=8)
        cards.get_by_role("radio").nth(1).check()
        cards.locator("#pause").first.click()
        expect(cards.get_by_role("table")).to_be_visible()
        assert cards.locator("respite-card").evaluate_all(SPILLS) == []
        assert cards.locator("respite-card").evaluate_all(CRAMPED) == []
    assert serious_findings(cards) == []


def test_the_ring_stays_full_while_a_due_reminder_waits(page):
    due = {"reminder_due": True, "next_reminder": None}
    states = [
        samples.desk(status="meeting", **due),
        # A calendar says when the meeting will end.
        samples.desk(status="meeting", reminder_due=True),
        *(samples.desk(status=status, **due) for status in ("uncertain", "counting")),
    ]
    summaries = stage(page, states).locator(".summary")
    for summary in summaries.all():
        expect(summary.locator(".fill")).to_have_attribute("stroke-dashoffset", "0.0")
    expect(summaries.first).to_contain_text("A break is due. Spoken reminders wait")
    expect(summaries.last).to_contain_text("A break is due")


def test_snooze_is_offered_only_where_it_would_show(page):
    until = samples.at("15:57")
    states = [samples.desk(status=status, snoozed_until=until) for status in Status]
    cards = dict(
        zip(Status, stage(page, states).locator("respite-card").all(), strict=True)
    )
    assert {
        status
        for status, card in cards.items()
        if card.get_by_role("button", name="Snooze").count()
    } == {"counting", "waiting_for_breakpoint"}
    for status in ("meeting", "away", "uncertain"):
        expect(cards[status]).to_contain_text(re.compile(r"Snoozed until 3:57\sPM"))


def test_every_button_counts_a_double_press_once(page):
    states = [
        *(samples.desk(status=status) for status in ("counting", "paused", "quiet")),
        samples.stretching(),
        samples.resting(),
    ]
    cards = stage(page, states, columns=3)
    buttons = cards.locator("button:not(:has-text('Pause'))").all()
    assert len(buttons) == 23
    for count, button in enumerate(buttons):
        button.dblclick()
        assert len(sent(page)) == 2 * count + 1
        # Any other key makes the next press a new one.
        button.press("Shift")
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        assert len(sent(page)) == 2 * count + 2


def test_a_press_is_not_sent_again_until_it_is_answered(page):
    card = stage(page, [samples.desk(hangs="press")])
    for _ in range(2):
        card.get_by_role("button", name="Break taken").click()
    assert sent(page) == [("log_break", None)]


@pytest.mark.parametrize("hangs", ["view", "press", "week"])
def test_it_says_that_it_waits_until_it_is_answered(page, hangs):
    card = stage(page, [samples.desk(hangs=hangs, week=samples.week())])
    if hangs == "press":
        card.get_by_role("button", name="Break taken").click()
    if hangs == "week":
        card.get_by_role("radio", name="Week").check()

    waiting = card.locator("[aria-live]").get_by_text("Waiting for Home Assistant…")
    expect(waiting).to_be_in_viewport()
    page.evaluate("answer()")
    expect(waiting).to_have_count(0, timeout=3000)


def test_quiet_hours_say_when_they_end_if_that_is_known(page):
    ends = [samples.at("18:30"), None]
    cards = stage(page, [samples.desk(status="quiet", status_until=e) for e in ends])
    expect(cards.locator(".reason + p")).to_have_text(
        ["Until 6:30 PM", "No reminders until they end."]
    )


@pytest.mark.parametrize("hours", ["12", "24"])
def test_the_labels_of_the_hours_keep_apart(page, hours):
    days = [
        samples.working_day() | {"marks": [{"kind": "break", "at": samples.at(first)}]}
        for first in ("00:10", "07:10", "08:10", "09:10")
    ]
    states = [samples.desk(today=day) for day in days]
    for language, width in product(LANGUAGES, [160, 295, 328, 382]):
        cards = stage(page, states, language=language, width=width, hours=hours)
        assert min(cards.locator(".hours").evaluate_all(GAPS)) > 5, (language, width)


def test_at_half_a_column_each_figure_of_the_week_is_named(page):
    card = stage(page, [samples.desk(week=samples.week())], width=160)
    card.get_by_role("radio", name="Week").check()
    cells = card.get_by_role("row", name="Wed").get_by_role("cell")
    names = ["Sitting 6 h 12 min", "Standing 1 h 5 min", "Breaks 7"]
    for index, name in enumerate([*names, "Longest sit 1 h 14 min"]):
        expect(cells.nth(index)).to_have_accessible_name(name)


def test_no_button_repeats_its_plus_sign(page):
    for language in LANGUAGES:
        card = stage(page, [samples.resting(language)], language=language)
        expect(card.locator(".controls")).not_to_contain_text("+")


def test_the_focus_ring_of_a_heading_takes_in_the_line_under_it(page):
    card = stage(page, [samples.resting()])
    page.keyboard.press("Tab")
    card.get_by_role("heading").focus()
    expect(card.get_by_role("heading")).to_have_css("outline-style", "none")
    expect(card.locator(".titles")).to_have_css("outline-style", "solid")


def test_keys_apply_only_the_work_state_that_is_chosen(page):
    card = stage(page, [samples.desk()])
    states = card.get_by_label("Work state")
    for keys, chosen in [
        (["ArrowDown", "ArrowDown", "Escape", "Tab"], None),
        (["ArrowDown", "ArrowUp", "Tab"], None),
        (["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"], "focus"),
        (["End", "ArrowUp", "Tab"], "study"),
        (["n", "Enter"], "normal"),
    ]:
        page.evaluate("window.sent = []")
        for key in keys[:-1]:
            states.press(key)
        assert sent(page) == []
        states.press(keys[-1])
        assert sent(page) == ([("set_work_state", {"state": chosen})] if chosen else [])


def test_the_timeline_tells_its_times_to_a_tap_and_to_keys(ha, dashboard, visit):
    page = loaded(visit(ha.client, dashboard, has_touch=True))
    card = stage(page, [samples.desk()])
    day, told = card.get_by_role("list", name="Today"), card.locator(".told span")

    day.locator(".meeting").first.tap()
    expect(told).to_have_text(
        ["Sitting 10:06 AM–11:32 AM", "Meeting 10:30 AM–11:30 AM"]
    )
    day.locator(".reminder").last.tap()
    expect(told).to_contain_text(["Reminder 2:05 PM"])

    for key, label in [
        ("Home", "Sitting 9:05 AM–9:57 AM"),
        ("ArrowRight", "Reminder 9:55 AM"),
        ("End", "Sitting 3:15 PM–"),
        ("ArrowLeft", "Break 3:04 PM"),
    ]:
        day.press(key)
        expect(told).to_have_text([label])
    day.press("Escape")
    expect(card.locator(".legend")).to_be_visible()
