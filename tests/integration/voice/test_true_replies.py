"""A reply says what was really set, and promises only what will happen. It is 09:00."""

import pytest

from .reading import BOOKS, VOICES, read, rows
from .test_languages import SETS


@pytest.mark.parametrize(
    ("sentence", "reply"),
    [
        (
            "pause reminders for 2 1/2 hours",
            "Reminders are paused for 2 hours 30 minutes.",
        ),
        ("pause reminders for 10-15 minutes", "Reminders are paused for 15 minutes."),
        ("pause reminders until 2", "Reminders are paused until 14:00."),
        ("pause reminders until 8 am", "Reminders are paused until 8:00 tomorrow."),
        ("start quiet hours", "Quiet for 8 hours."),
        ("extend quiet hours", "Quiet until 11:00."),
        ("I'm in a meeting", "Okay. Reminders will wait. That's for 1 hour."),
        ("I'm on a call until 10:30", "Okay. Reminders will wait. That's until 10:30."),
        ("start a sick day for 3 hours", "Got it. Rest up. Quiet for 3 hours."),
        ("I'm sick until tomorrow", "Got it. Rest up. Quiet until 9:00 tomorrow."),
        ("start a 10 minute stretch", "Stretching for 10 minutes. Ready?"),
        ("start a quick 10 minute stretch", "Stretching for 10 minutes. Ready?"),
        ("start a one minute stretch", "Stretching for one minute. Ready?"),
    ],
)
async def test_it_says_the_length_or_the_end(office, say, sentence, reply):
    assert await say(sentence, office.satellite) == reply


async def test_every_language_can_say_each_length_and_end(home, office, say):
    for language in BOOKS:
        for _, label, sentence in rows(SETS / f"{language}.tsv"):
            if (
                label.startswith("minutes")
                and read(language, sentence).ask == "pause_reminders"
            ):
                reply = await say(sentence, office.satellite, language=language)
                assert any(map(str.isdigit, reply)), sentence
                assert home.state("sensor.aki_status") == "paused"
                await home.call("resume_reminders")


@pytest.mark.parametrize("what", ["my sick day", "quiet hours"])
async def test_a_sick_day_is_extended_until_tomorrow(
    home, clock, office, say, status, what
):
    await home.call("start_rest")

    reply = await say(f"extend {what} until tomorrow", office.satellite)

    assert reply == "Quiet until 9:00 tomorrow."
    await clock.until("2026-03-03 08:59")
    assert (await status())["resting"]


async def test_quiet_hours_are_extended_from_their_end(home, office, say):
    await home.call("start_quiet_hours", until="12:00")

    assert await say("extend quiet hours by an hour") == "Quiet until 13:00."


@pytest.mark.parametrize("sentence", ["snooze", "remind me again in 10 minutes"])
async def test_a_snooze_that_is_promised_comes(home, clock, office, say, sentence):
    await clock.advance(minutes=53)

    assert await say(sentence, office.satellite) == "I'll remind you in 10 minutes."

    await clock.advance(minutes=11)
    assert len(home.events("reminder")) == 2


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("pause_reminders", "Reminders are off for now"),
        ("day_off", "Reminders are off for now"),
        ("start_quiet_hours", "No reminders come during quiet hours."),
        ("log_break", "No reminder for at least 10 minutes."),
    ],
)
async def test_one_that_will_not_come_says_why(home, clock, office, say, action, why):
    await clock.advance(minutes=51)
    await home.call(action)

    assert (await say("remind me again in 10 minutes", office.satellite)).startswith(
        why
    )


@pytest.mark.parametrize(
    ("hours", "reply"),
    [
        (8, "I'll check on you around 11:00."),
        (1, "I won't be able to check on you before quiet time ends."),
    ],
)
async def test_a_check_in_is_promised_only_if_one_comes(
    home, office, say, hours, reply
):
    await home.call("start_rest", duration={"hours": hours})

    assert await say("check on me", office.satellite) == reply


@pytest.mark.parametrize(
    "command",
    ["pause reminders", "start quiet hours", "start a sick day", "I'm in a meeting"],
)
async def test_a_negative_length_is_refused(home, office, say, command):
    signs = ["-5", "\u22125", "\u20135", "--5", "-.5", "-1/2", "-5 to 10", "1 hour -5"]
    for length in [*signs, "0"]:
        reply = await say(f"{command} for {length} minutes", office.satellite)

        assert reply.startswith("That length of time won't work."), length
        assert home.state("sensor.aki_status") == "counting"


async def test_a_number_that_cannot_be_read_is_not_guessed(office, say):
    for words in ("5² minutes", "1.000 minutes", "minus 5 minutes"):
        assert await say(f"pause reminders for {words}", office.satellite) is None
    assert await say("pause reminders until -5", office.satellite) is None


async def test_every_language_refuses_a_sign_and_knows_the_morning(home, office, say):
    for language, negative, morning in [
        ("en", "pause reminders for -5 minutes", "pause reminders until morning"),
        (
            "de",
            "pausiere die Erinnerungen für -5 Minuten",
            "pausiere die Erinnerungen bis zum Morgen",
        ),
        (
            "es",
            "pausa los recordatorios -5 minutos",
            "pausa los recordatorios hasta la mañana",
        ),
        (
            "fr",
            "mets les rappels en pause pendant -5 minutes",
            "mets les rappels en pause jusqu'au matin",
        ),
        (
            "nl",
            "pauzeer de herinneringen voor -5 minuten",
            "pauzeer de herinneringen tot de ochtend",
        ),
        ("ja", "リマインダーを-5分止めて", "朝までリマインダーを止めて"),
        ("zh-Hans", "暂停提醒-5分钟", "暂停提醒到早上"),
        ("zh-Hant", "暫停提醒-5分鐘", "暫停提醒到早上"),
    ]:
        refusal = VOICES[language]["replies"]["bad_duration"].partition("{")[0]

        assert (await say(negative, language=language)).startswith(refusal)
        assert home.state("sensor.aki_status") == "counting"
        await say(morning, language=language)
        assert home.state("sensor.aki_status") == "day_off", language
        await home.call("resume_reminders")


@pytest.mark.parametrize(
    ("end", "said"), [("la 1:30 am", "la 1:30"), ("las 2 am", "las 2:00")]
)
async def test_spanish_has_one_hour_and_two_hours(office, say, end, said):
    reply = await say(f"pausa los recordatorios hasta {end}", language="es")

    assert f"hasta {said} de mañana" in reply


@pytest.mark.parametrize("action", ["start_rest", "start_quiet_hours"])
async def test_what_is_at_its_longest_is_not_extended(home, office, say, action):
    await home.call(action, duration={"hours": 72})

    for language, voice in VOICES.items():
        sentence = voice["commands"]["extend_quiet"]["say"][0]
        reply = await say(sentence, language=language)
        assert reply == voice["replies"]["already_longest"]


async def test_a_snooze_of_a_distant_reminder_promises_no_time(
    home, clock, office, say
):
    assert await say("snooze my reminders") == "No reminder for at least 10 minutes."

    await clock.advance(minutes=59)
    assert not home.events("reminder")
    await clock.advance(minutes=2)
    assert len(home.events("reminder")) == 1
