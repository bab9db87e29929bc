"""Stretches that are composed from the library, and exercises that are avoided."""

from itertools import pairwise

from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.respite.core.exercises import EXERCISES, BodyArea, Posture
from tests.core.test_language_files import FILES, WORDING, matching
from tests.integration.fakes import Signal
from tests.integration.metadata.files import ENGLISH, ROOT

CUES = FILES["en"]["cues"]
BY_WORDS = {CUES[key]: each for key, each in EXERCISES.items()}
STANDING = ["neck", "reach", "hips", "legs", "chest", "walk", "breath"]
WRISTS = {
    "name": "Wrists",
    "cues": [{"exercise": "soft_fists"}, {"text": "Wave.", "seconds": 20}],
}


@pytest.fixture
def stretch(home, clock, speaker):
    """Run a stretch to its end. Return its opening line, exercises and length."""

    async def run(**fields):
        earlier, said = len(home.events()), len(speaker.said)
        await home.call("start_stretch", **fields)
        await clock.advance(minutes=16)
        events = [e for e in home.events()[earlier:] if e["type"].startswith("stretch")]
        cues = [e["message"] for e in events if "message" in e]
        length = round(events[-1]["at"] - events[0]["at"])
        return speaker.said[said], [BY_WORDS.get(cue, cue) for cue in cues], length

    return run


def keys(exercises):
    return [each.key for each in exercises]


def test_each_exercise_has_a_figure_and_a_name():
    drawn = "".join(p.read_text() for p in (ROOT / "frontend/src/figures").iterdir())
    named = ENGLISH["selector"]["stretch_avoid"]["options"]

    assert sum(bool(each.areas) for each in EXERCISES.values()) >= 36
    assert [key for key in EXERCISES if f"\n  {key}: " not in drawn] == []
    assert [each for each in EXERCISES.values() if each.name not in named] == []


@pytest.mark.usefixtures("aki")
async def test_ten_mixed_ones_differ_and_go_from_head_to_foot(home, stretch):
    runs = []
    for count in range(10):
        opening, done, length = await stretch(routine="mixed")
        runs.append(keys(done))
        places = [list(BodyArea).index(each.areas[0]) for each in done]
        assert (opening, length) == ("Stretching for 5 minutes. Ready?", 300)
        assert (places, set(places)) == (sorted(places), set(range(7)))
        assert len(set(done)) == len(done)
        if count == 0:
            await home.restart()

    assert len(set(map(tuple, runs))) == 10
    assert all(set(one).isdisjoint(then) for one, then in pairwise(runs))
    assert len(set().union(*runs)) == 40


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("area", BodyArea)
async def test_two_minutes_for_any_area(stretch, area):
    opening, done, length = await stretch(body_areas=area, duration={"minutes": 2})

    assert (opening, length) == ("Stretching for 2 minutes. Ready?", 120)
    assert all(area in each.areas for each in done)


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    ("fields", "words", "seconds"),
    [
        ({"duration": 60}, "Stretching for one minute.", 60),
        ({"duration": "00:01:30"}, "Stretching for 90 seconds.", 90),
        ({"duration": 450}, "Stretching for 7 minutes and 30 seconds.", 450),
        ({"duration": 900, "routine": "seated"}, "Stretching for 15 minutes.", 900),
        ({"duration": 900, "body_areas": [" Eyes "]}, "Stretching for 5 minutes.", 300),
        ({"body_areas": "neck, WRISTS"}, "Stretching for 5 minutes.", 300),
        ({"routine": "quick", "body_areas": "legs"}, "Stretching for 2 minutes.", 120),
        ({"duration": 300}, "Standing for five minutes.", 300),
    ],
)
async def test_the_opening_says_the_real_length(stretch, fields, words, seconds):
    opening, done, length = await stretch(**fields)

    assert (opening, length, len(set(done))) == (f"{words} Ready?", seconds, len(done))


@pytest.mark.parametrize("routine", ["standing", "seated", "quick", "mixed"])
async def test_another_takes_the_place_of_what_is_avoided(
    home, speaker, stretch, routine
):
    await home.add_person(speaker=speaker, stretch_avoid=["neck", "chest"])

    _, done, length = await stretch(routine=routine)

    assert (length, len(set(done))) == (120 if routine == "quick" else 300, len(done))
    assert [each for each in done if "neck" in each.areas or each.key == "chest"] == []


@pytest.mark.usefixtures("aki")
async def test_not_this_one_again(home, speaker, clock, stretch):
    await home.call("start_stretch")
    await clock.advance(5)
    await home.call("avoid_exercise")
    assert home.events("stretch_cue")[-1]["message"] == CUES["reach"]
    await home.call("stop_stretch")
    await home.restart(minutes=1)

    _, (first, *rest), _ = await stretch()

    assert (first.areas[0], keys(rest)) == ("neck", STANDING[1:])
    assert first.key != "neck"


async def test_with_little_left_it_is_shorter_and_says_so(home, speaker, stretch):
    await home.add_person(speaker=speaker, stretch_avoid=[*map(str, BodyArea)][1:])

    opening, done, length = await stretch()

    assert (opening, length) == ("Stretching for 4 minutes and 15 seconds. Ready?", 255)
    assert {each.areas for each in done} == {("eyes",), ()}


@pytest.mark.parametrize(
    "options",
    [{"stretch_routine": "seated"}, {"stretch_avoid": ["standing"]}],
)
async def test_someone_who_sits_is_never_told_to_stand(
    home, clock, speaker, stretch, options
):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    desk = await home.add(Signal("sensor.height", "70"))
    walk = {"name": "Own", "cues": [{"exercise": "walk"}]}
    await home.add_person(
        speaker=speaker,
        seat=[chair],
        routines=[walk],
        desk_height=desk,
        standing_above=100,
        **options,
    )
    done = []
    for fields in (
        *({"routine": name} for name in ("standing", "quick", "mixed", "own")),
        {"body_areas": ["legs", "hips"], "duration": 900},
    ):
        done += (await stretch(**fields))[1]
        await clock.advance(hours=2)

    assert {each.posture for each in done} == {Posture.SEATED}
    assert matching(WORDING["en"]["standing"], speaker.said) == []
    assert "raise_desk" not in {e["category"] for e in home.events("reminder")}


async def test_the_usual_stretch_may_be_a_saved_one_with_exercises(
    home, speaker, stretch
):
    await home.add_person(speaker=speaker, routines=[WRISTS], stretch_routine="wrists")

    assert (await stretch())[1:] == ([EXERCISES["soft_fists"], "Wave."], 50)
    assert (await stretch(body_areas="eyes", duration=60))[2] == 60


async def test_a_usual_stretch_that_is_gone_is_the_standing_one(home, speaker, stretch):
    await home.add_person(speaker=speaker, stretch_routine="Wrists")

    assert keys((await stretch())[1]) == STANDING


@pytest.mark.parametrize(
    ("fields", "key", "words"),
    [
        ({"body_areas": ["knees"]}, "unknown_choice", "eyes, neck, shoulders"),
        ({"body_areas": [7]}, "unknown_choice", "wrists, hips, legs"),
        ({"duration": 59}, "invalid_stretch_duration", "1 to 15 minutes"),
        ({"duration": 901}, "invalid_stretch_duration", "1 to 15 minutes"),
        ({"duration": "soon"}, "invalid_stretch_duration", "1 to 15 minutes"),
        ({"cues": [{"exercise": "plank"}]}, "unknown_choice", "far_look"),
        ({"cues": [{"exercise": "shrug", "text": "Hi"}]}, "invalid_cues", "either"),
        ({"cues": WRISTS["cues"], "body_areas": "neck"}, "own_cues_and_shape", "both"),
        ({"routine": "Wrists", "duration": 60}, "own_cues_and_shape", "both"),
        ({"body_areas": "legs"}, "nothing_left", "No exercise is left"),
    ],
)
async def test_bad_input_names_the_choices(home, lamp, fields, key, words):
    await home.add_person(routines=[WRISTS], stretch_avoid=["legs"])

    with pytest.raises(ServiceValidationError, match=words) as refused:
        await home.call("start_stretch", **fields)

    assert (refused.value.translation_key, home.events(), home.calls) == (key, [], [])
