"""Who may control a person, and who may see their sick day."""

from types import SimpleNamespace

from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.respite.dispatch.actions import ACTIONS
from tests.integration.fakes import Signal

from .test_bad_input import REQUIRED, everything, refused

ENTITY_ACTIONS = [
    ("switch.turn_off", "switch.aki_reminders", {}),
    ("switch.turn_on", "switch.aki_stretch", {}),
    ("switch.turn_on", "switch.aki_quiet_hours", {}),
    ("switch.turn_on", "switch.aki_rest", {}),
    ("select.select_option", "select.aki_profile", {"option": "study"}),
    ("select.select_option", "select.aki_work_state", {"option": "focus"}),
    ("button.press", "button.aki_log_break", {}),
    ("button.press", "button.aki_snooze", {}),
]


@pytest.fixture
async def resident(home, users):
    return await home.add(Signal("person.aki", "home", user_id=users["aki"].id))


@pytest.fixture
async def aki(home, clock, resident):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person(person=resident, seat=[chair])
    await clock.advance(minutes=5)
    return aki


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("name", ["ben", "reader", "outsider"])
async def test_someone_else_may_give_no_action_or_command(home, users, connect, name):
    socket = connect(name)
    for action in (name for name in ACTIONS if not name.startswith("get_")):
        data = REQUIRED.get(action, {})
        assert await refused(home, action, user=users[name], **data) == "not_allowed"

        before = everything(home)[1:]
        result = await socket.ask("command", action=action, data=data)
        assert result["error"]["translation_key"] == "not_allowed"
        assert everything(home)[1:] == before


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("name", ["aki", "admin", None])
async def test_actions_are_open_to_the_person_admins_and_automations(home, users, name):
    await home.call("start_rest", user=users.get(name))

    assert (await home.call("get_status", user=users.get(name)))["resting"] is True


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("name", ["aki", "admin"])
async def test_the_card_is_open_to_the_person_and_admins(connect, name):
    socket = connect(name)
    await socket.ask("subscribe")

    assert (await socket.ask("command", action="start_rest"))["success"]
    assert socket.views[-1]["can_control"]
    assert socket.views[-1]["rest"]["ends"]


@pytest.mark.parametrize(("action", "entity_id", "data"), ENTITY_ACTIONS)
async def test_entities_are_open_to_the_same_people(
    home, hass, users, aki, action, entity_id, data
):
    er.async_get(hass).async_update_entity("switch.aki_rest", disabled_by=None)
    await home.reload(aki)
    before = everything(home)[1:]

    with pytest.raises(ServiceValidationError, match="not allowed"):
        await home.call(action, entity_id=entity_id, user=users["ben"], **data)
    with pytest.raises(Unauthorized):
        await home.call(action, entity_id=entity_id, user=users["reader"], **data)
    assert everything(home)[1:] == before

    await home.call(action, entity_id=entity_id, user=users["aki"], **data)
    assert everything(home)[1:] != before


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("name", ["ben", "reader"])
async def test_a_sick_day_looks_like_quiet_hours_to_others(home, users, connect, name):
    async def seen():
        socket = connect(name)
        await socket.ask("subscribe")
        view = socket.views[-1]
        status = await home.call("get_status", user=users[name])
        return {key: view[key] for key in view.keys() - {"now", "today"}}, status

    await home.devices[-1].set("off")
    await home.clock.advance(minutes=5)
    await home.call("start_quiet_hours")
    view, status = await seen()
    await home.call("start_rest")

    assert await seen() == (view, status)
    assert (view["rest"], view["can_control"], status["resting"]) == (None, False, None)


@pytest.mark.usefixtures("aki")
async def test_a_user_with_no_rights_sees_nothing(home, users, connect):
    socket = connect("outsider")
    await socket.ask("subscribe")

    assert socket.views == [{"available": False}]
    assert await refused(home, "get_status", user=users["outsider"]) == "not_allowed"


@pytest.mark.parametrize("has_person", [False, True])
async def test_only_read_only_users_cannot_control_the_untied(home, users, has_person):
    resident = await home.add(Signal("person.aki", "home"))
    await home.add_person(**{"person": resident} if has_person else {})

    assert await refused(home, "day_off", user=users["reader"]) == "not_allowed"
    await home.call("day_off", user=users["ben"])

    assert home.state("sensor.aki_status") == "day_off"


async def test_a_read_only_user_cannot_control_even_themselves(home, users):
    tied = await home.add(Signal("person.kid", "home", user_id=users["reader"].id))
    await home.add_person(person=tied)

    assert await refused(home, "start_stretch", user=users["reader"]) == "not_allowed"
    assert (await home.call("get_status", user=users["reader"]))["resting"] is False


@pytest.mark.usefixtures("aki")
async def test_a_missing_person_entity_opens_nothing_up(home, users, resident):
    await resident.drop_out()
    assert await refused(home, "day_off", user=users["ben"]) == "not_allowed"

    await home.remove(resident)
    assert await refused(home, "day_off", user=users["ben"]) == "not_allowed"

    await home.call("day_off", user=users["admin"])
    assert home.state("sensor.aki_status") == "day_off"


@pytest.mark.usefixtures("aki")
async def test_a_deleted_user_is_refused(home):
    gone = SimpleNamespace(id="deleted")

    assert await refused(home, "day_off", user=gone) == "not_allowed"
