"""Fill in Respite's forms as the frontend does."""

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.config_entries import SOURCE_USER

from tests.integration.fakes.home import plain


class Form:
    """A flow in progress. `result` is what it shows now."""

    def __init__(self, home, manager, result):
        self.home, self.manager, self.result = home, manager, result

    async def submit(self, **values):
        """Send these values alone, as if every other field had been cleared."""
        values = plain(values)
        if folded := self.advanced:
            values["advanced"] = {k: values.pop(k) for k in folded if k in values}
        self.result = await self.home.clock.run(
            self.manager.async_configure(self.result["flow_id"], values)
        )
        await self.home.clock.settle()
        return self

    async def change(self, **values):
        """Send what the form shows, with these changes."""
        return await self.submit(**self.shown | values)

    async def answer(self, **values):
        """Go through every step with these values alone, until one asks or refuses."""
        values = {"say_line": False, **values}
        while self.step in ("user", "reach", "desk_sensor", "desk", "test"):
            await self.submit(**{k: v for k, v in values.items() if k in self.fields})
            if self.errors:
                break
        return self

    async def accept(self, say_line=True):
        """Take every suggestion to the end, and return them all."""
        taken = {}
        while self.step != "create_entry":
            taken |= self.shown
            needed = {"name": "Zed", "say_line": say_line}
            answers = {k: v for k, v in needed.items() if k in self.fields}
            await self.submit(**answers | self.shown)
            assert not self.errors
        return taken

    @property
    def step(self):
        return self.result.get("step_id") or self.result["type"]

    @property
    def errors(self):
        return self.result.get("errors") or {}

    @property
    def advanced(self):
        """The fields in the section, if there is one."""
        schema = self.result["data_schema"]
        section = schema and schema.schema.get("advanced")
        return section.schema.schema if section else {}

    @property
    def _all(self):
        fields = {**self.result["data_schema"].schema, **self.advanced}
        return {key: each for key, each in fields.items() if key != "advanced"}

    @property
    def fields(self):
        return {str(key): each for key, each in self._all.items()}

    @property
    def shown(self):
        return {
            str(key): key.description["suggested_value"]
            for key in self._all
            if key.description
        }


async def open_setup(home):
    manager = home.hass.config_entries.flow
    result = manager.async_init("respite", context={"source": SOURCE_USER})
    return Form(home, manager, await home.clock.run(result))


async def open_rename(home, person):
    result = await person.start_reconfigure_flow(home.hass)
    return Form(home, home.hass.config_entries.flow, result)


async def open_options(home, person, page=None):
    manager = home.hass.config_entries.options
    form = Form(home, manager, await manager.async_init(person.entry_id))
    return await form.submit(next_step_id=page) if page else form


async def open_repair(home, key):
    await home.set_up("repairs")
    manager = repairs_flow_manager(home.hass)
    context = {"issue_id": home.repairs[key].issue_id}
    return Form(home, manager, await manager.async_init("respite", context=context))
