"""Moving a sick day, and keeping it on. The sentences are model-written."""

from homeassistant.helpers import area_registry as ar, intent
import pytest

from tests.integration.fakes import Light, Satellite

MOVES = [
    "I'm resting in the bedroom",
    "im resting in my bed room now.",
    "Resting in the BEDROOM",
    "I'm going to lie down in the bedroom",
    "I'll be resting in the bedroom instead",
    "I'm in bed in the bedroom",
    "I've moved to the bedroom to rest",
    "can you move the sick day to the bedroom?",
    "this is Aki, I'm resting in the bedroom",
    "寝室で休んでる",
    "今は 寝室 で 休んでいます。",
    "寝室で横になるね",
    "寝室で寝てるよ",
    "寝室に移動して休みます",
    "療養モードを寝室に移してください",
    "Bedroomで休んでる",
    "我在卧室休息",
    "我現在在臥室裡休息。",
    "我去卧室躺一会儿",
    "我回卧室休息了",
    "把病假模式换到卧室",
]
STARTS_THERE = [
    "I'm sick, resting in the bedroom",
    "I have a cold and I'm going to rest in the bedroom",
    "start a sick day in the bedroom",
    "風邪ひいたから寝室で休む",
    "体調悪いので寝室で寝ています",
    "寝室で療養モードにして",
    "我感冒了，在卧室休息",
    "我不舒服，去卧室躺着",
    "在卧室开启病假模式",
]
KEEPS_ON = [
    "until I'm better",
    "Till I feel better.",
    "'til I get well",
    "until I'm feeling much better, please",
    "keep it on until I'm better",
    "keep quiet hours on until I'm better",
    "extend my sick day until I'm better",
    "as long as it takes",
    "よくなるまで",
    "元気になるまでお願い",
    "治るまで続けて",
    "体調が良くなるまでこのままにして",
    "熱が下がるまで延長して",
    "直到我好起来",
    "直到我好了",
    "到我康復為止",
    "一直开着，直到我病好了",
    "等我好了再关",
]
STARTS_OPEN = [
    "sick day until I'm better",
    "keep the sick day on until I'm better",
    "don't end my sick day until I'm better",
    "I'm sick, keep it quiet until I'm better",
    "start an open-ended sick day",
    "よくなるまで療養モードにして",
    "療養モードを治るまで続けて",
    "風邪ひいた、治るまで休む",
    "开启病假模式，直到我好起来",
    "病假模式一直开到我好了为止",
    "我感冒了，一直休息到我好起来",
]
NOT_OURS = [
    "I'm resting in the attic",
    "I'm resting in peace",
    "I'm not resting in the bedroom",
    "I'm resting in the bedroom?",
    "my son is resting in the bedroom",
    "I'm in the bedroom",
    "I'm sleeping in the bedroom tonight",
    "I caught a cold in the bedroom",
    "I'm resting in the bedroom, I'm resting in the office",
    "stretch break until I'm better",
    "sick day for 3 hours until I'm better",
    "end the sick day until I'm better",
    "how long until I'm better",
    "屋根裏で休んでる",
    "息子が寝室で休んでる",
    "寝室で休んでない",
    "寝室で風邪ひいた",
    "よくなるまでどれくらい",
    "我在阁楼休息",
    "孩子在卧室休息",
    "我不在卧室休息",
    "直到他好起来",
]


@pytest.fixture
async def bedside(home, office, bedroom):
    """Return a speaker in the bedroom."""
    return await home.add(Satellite("bedside", area="bedroom"))


@pytest.fixture
def rest(home, office):
    return lambda: home.entry(office.aki).runtime_data.person.rest


@pytest.fixture
def outcomes(home, office, bedroom, say, rest):
    """Say each sentence afresh, and list those that end otherwise than expected."""

    async def wrong(sentences, expected, *, resting):
        found = {}
        for sentence in sentences:
            await home.call("stop_rest")
            if resting:
                await home.call("start_rest")
            taken = await say(sentence, office.satellite) is not None
            found[sentence] = (taken, rest() and (rest().areas, rest().open_ended))
        return {said: got for said, got in found.items() if got != expected}

    return wrong


@pytest.mark.parametrize(
    ("sentences", "resting", "expected"),
    [
        (MOVES + STARTS_THERE, True, (True, (("bedroom",), False))),
        (STARTS_THERE, False, (True, (("bedroom",), False))),
        (KEEPS_ON + STARTS_OPEN, True, (True, ((), True))),
        (STARTS_OPEN, False, (True, ((), True))),
        (MOVES + KEEPS_ON + NOT_OURS, False, (False, None)),
        (NOT_OURS, True, (False, ((), False))),
    ],
)
async def test_sentences(outcomes, sentences, resting, expected):
    assert await outcomes(sentences, expected, resting=resting) == {}


async def test_the_sips_follow_it(home, office, bedside, say):
    await say("I'm sick", office.satellite)
    reply = await say("I'm resting in the bedroom", office.satellite)
    await home.clock.advance(hours=2, seconds=10)

    assert reply == "Bedroom it is. Rest up."
    assert (bedside.said, office.satellite.said) == (["Sip some water."], [])


@pytest.mark.parametrize(
    ("sentence", "reply"),
    [
        ("寝室で休んでる", "寝室ですね。ゆっくり休んでください。"),
        ("我在卧室休息", "好的，在卧室好好休息。"),
        ("until I'm better", "Quiet until you end it."),
        ("sick day until I'm better", "Quiet until you end it."),
        (
            "I'm resting in the bedroom until I'm better",
            "Bedroom it is. Quiet until you end it.",
        ),
        ("治るまで寝室で休む", "寝室ですね。解除するまで静かにしておきます。"),
    ],
)
async def test_replies(home, office, bedroom, say, sentence, reply):
    await home.call("start_rest")
    assert await say(sentence, office.satellite) == reply


async def test_it_lasts_for_days_and_no_reply_gives_it_an_end(
    home, office, bedroom, say, status
):
    lamp = await home.add(Light("reading", area="bedroom", brightness=255))
    await say("sick day until I'm better")
    await say("I'm resting in the bedroom")
    await home.clock.advance(days=4)

    assert await say("extend my sick day by 3 hours") == "Quiet until you end it."
    assert lamp.brightness < 255
    assert await say("I'm better") == "Okay. Back to normal."
    assert not (await status())["resting"]


@pytest.mark.parametrize(
    ("names", "sentence"),
    [
        (["Bedroom 2", "Bedroom"], "I'm resting in bedroom two"),
        (["Room One"], "I'm resting in room 1"),
        (["Kid's Room"], "I'm resting in the kids room"),
        (["Aki's room"], "I'm resting in Aki’s room"),
        (["The Den"], "I'm resting in the den"),
        (["Living-Room"], "I'm resting in the livingroom"),
        (["Little Room", "Room"], "I'm resting in the little room"),
        (["Room", "Little Room"], "I'm resting in the room"),
        (["Snug (a|b) {x}"], "I'm resting in the snug a b x"),
        (["Nook", "🛏", "A"], "I'm resting in the nook"),
        (["2階の和室"], "二階の和室で休んでる"),
        (["リビング"], "ﾘﾋﾞﾝｸﾞで休んでる"),
        (["客廳"], "我在客厅休息"),
        (["二楼书房", "书房"], "我在2楼书房休息"),
    ],
)
async def test_any_name_from_the_moment_it_is_given(
    home, office, say, rest, names, sentence
):
    await home.call("start_rest")
    assert await say(sentence) is None
    meant, *_ = [ar.async_get(home.hass).async_create(name) for name in names]

    assert meant.name in await say(sentence)
    assert rest().areas == (meant.id,)


async def test_a_shared_alias_is_refused_and_a_name_outranks_it(
    home, office, bedroom, say, rest
):
    ar.async_get(home.hass).async_create("Loft", aliases={"Bedroom", "寝室"})
    await home.call("start_rest")

    assert "「寝室」というエリアが複数あります" in await say("寝室で休んでる")
    assert rest().areas == ()
    await say("I'm resting in the bedroom")
    assert rest().areas == ("bedroom",)


async def test_another_persons_words_change_nothing(home, kitchen, bedroom, say, rest):
    await home.call("start_rest")
    await home.add_person("Sam", areas=["kitchen"], speaker=kitchen)
    before = rest()

    assert await say("I'm resting in the bedroom", kitchen) is None
    assert await say("until I'm better", kitchen) is None
    assert rest() == before


@pytest.fixture
def answer(home, bedroom):
    async def run(name, **slots):
        values = {key: {"value": value} for key, value in slots.items()}
        asked = intent.async_handle(home.hass, "test", f"Respite{name}", values)
        return (await home.clock.run(asked)).speech["plain"]["speech"]

    return run


async def test_slots(office, answer, rest):
    assert await answer("StartRest", area=" BEDROOM") == "Bedroom it is. Rest up."
    assert (rest().areas, rest().open_ended) == (("bedroom",), False)
    assert await answer("ExtendRest", open_ended="true") == "Quiet until you end it."
    # Agents fill in `false` for what nobody said.
    await answer("StartRest", area="office", open_ended=False)
    assert (rest().areas, rest().open_ended) == (("office",), True)


@pytest.mark.parametrize(
    ("slots", "cause"),
    [
        ({"area": "Attic"}, "I don't know an area called Attic."),
        ({"open_ended": True, "hours": 2}, "but not both."),
    ],
)
async def test_slots_that_are_refused(office, answer, rest, slots, cause):
    assert (await answer("StartRest", **slots)).endswith(cause)
    assert rest() is None
