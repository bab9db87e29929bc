"""Every use of a Home Assistant API that is not public.

Each is looked up where it is used, so that its loss costs only its own feature. Each
has a test that fails when Home Assistant changes it. A guard that cannot run says no.
"""
# ruff: noqa: PLC0415

import asyncio
from collections.abc import (
    AsyncGenerator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Mapping,
)
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from io import BytesIO
import logging
from pathlib import Path
from typing import Any, Final

from homeassistant.components import conversation, tts
from homeassistant.components.conversation import ConversationInput
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError

_LOGGER = logging.getLogger(__name__)

_CHANGED: Final = (ImportError, AttributeError, TypeError)

# The tasks that Home Assistant starts for a line inherit this.
_PRIVATE_LINE = ContextVar("respite_private_line", default="")
_PUSH_LOGGER = "homeassistant.components.mobile_app.notify"
_PUSH_REFUSALS = ContextVar[list[logging.LogRecord]]("respite_push_refusals")


@dataclass(frozen=True, slots=True)
class Engine:
    """What a text-to-speech engine offers."""

    languages: list[str]
    default_language: str | None
    options: list[str]
    default_options: Mapping[str, Any]
    voices: Callable[[str], list[tts.Voice] | None]


class Sound:
    """Synthesised audio, behind a media id that holds only a random token."""

    def __init__(self, stream: tts.ResultStream, audio: bytes) -> None:
        self._stream = stream
        self.media_id: str = stream.media_source_id
        self.audio = audio
        self.fetched = asyncio.Event()
        serve = stream.async_stream_result

        def note_and_serve() -> AsyncGenerator[bytes]:
            self.fetched.set()
            return serve()

        stream.async_stream_result = note_and_serve  # type: ignore[method-assign]

    @callback
    def async_offer_file(self, path: Path) -> None:
        """Have its media id resolve to a file too."""
        # With a preferred format among them, no path would be given out.
        self._stream.options = {}
        self._stream.async_override_result(path)


def _unrecorded_events(hass: HomeAssistant) -> set[Any] | None:
    with suppress(*_CHANGED, KeyError):
        from homeassistant.helpers.recorder import DATA_INSTANCE

        if isinstance(types := hass.data[DATA_INSTANCE].exclude_event_types, set):
            return types
    return None if "recorder" in hass.config.components else set()


@callback
def async_keep_out_of_recorder(hass: HomeAssistant, event_type: str) -> bool:
    """Keep an event out of the database. Return whether that is certain."""
    if (unrecorded := _unrecorded_events(hass)) is not None:
        unrecorded.add(event_type)
    return unrecorded is not None


@callback
def async_keep_some_out_of_recorder(
    hass: HomeAssistant, event_type: str, is_private: Callable[[Event], bool]
) -> None:
    """Keep some events of a type out of the database.

    The recorder hears of each event after those who listen for its type, and leaves
    out whole types only. So a type is left out for just as long as it takes.
    """
    hidden_in: list[set[Any]] = []

    def record_again() -> None:
        while hidden_in:
            hidden_in.pop().discard(event_type)

    @callback
    def choose(event: Event) -> None:
        record_again()
        unrecorded = _unrecorded_events(hass) if is_private(event) else None
        if unrecorded is not None and event_type not in unrecorded:
            unrecorded.add(event_type)
            hidden_in.append(unrecorded)
            hass.loop.call_soon(record_again)

    hass.bus.async_listen(event_type, choose)


@singleton("respite_private_calls")
def async_private_calls(hass: HomeAssistant) -> list[str]:
    """Return the actions, and the messages, whose calls are not recorded. Add to it."""
    private: list[str] = []

    def is_private(event: Event) -> bool:
        action = f"{event.data.get('domain')}.{event.data.get('service')}"
        message = event.data.get("service_data", {}).get("message")
        return action in private or message in private

    async_keep_some_out_of_recorder(hass, EVENT_CALL_SERVICE, is_private)
    return private


async def async_call_unrecorded(
    hass: HomeAssistant, domain: str, action: str, data: dict[str, Any]
) -> None:
    """Send a message with no row in the database, even if a group passes it on."""
    if _unrecorded_events(hass) is None:
        raise AttributeError("The words could not be kept out of the recorder")
    # An event that is fired while another is being handed out would wait its turn.
    await asyncio.sleep(0)
    async_private_calls(hass).append(data["message"])
    try:
        await hass.services.async_call(domain, action, data, blocking=True)
    finally:
        async_private_calls(hass).remove(data["message"])


@contextmanager
def raising_if_push_refused() -> Iterator[None]:
    """Raise for a push that fails, which the companion app's action only logs."""
    logging.getLogger(_PUSH_LOGGER).addFilter(_note_refused_push)
    refusals: list[logging.LogRecord] = []
    with _PUSH_REFUSALS.set(refusals):
        yield
    if refusals:
        raise HomeAssistantError("The push was refused")


def _note_refused_push(record: logging.LogRecord) -> bool:
    refusals = _PUSH_REFUSALS.get(None)
    if refusals is not None and record.levelno >= logging.WARNING:
        refusals.append(record)
    return True


@callback
def async_hidden_volume(hass: HomeAssistant, entity_id: str) -> object:
    """Return the volume that a player knows, but leaves out of its state while off."""
    with suppress(*_CHANGED, KeyError):
        from homeassistant.components.media_player import DATA_COMPONENT

        if player := hass.data[DATA_COMPONENT].get_entity(entity_id):
            return player.volume_level
    return None


@callback
def async_describe_engine(hass: HomeAssistant, engine_id: str) -> Engine | None:
    """Return an engine's languages and options, if it exists."""
    try:
        if engine := tts.get_engine_instance(hass, engine_id):
            return Engine(
                engine.supported_languages or [],
                engine.default_language,
                engine.supported_options or [],
                engine.default_options or {},
                engine.async_get_supported_voices,
            )
    except _CHANGED:
        _LOGGER.warning("Speech engines cannot be looked up, so nothing is spoken")
    return None


async def async_synthesise_privately(
    hass: HomeAssistant,
    engine_id: str,
    text: str,
    language: str,
    options: dict[str, Any],
) -> Sound:
    """Synthesise a line, and leave its words nowhere.

    `tts.speak` would put the words in the recorder and the speech cache. They go
    in as a stream because a plain message is logged when the engine fails. If
    this raises, the line takes the silent channel, as after any failure.
    """

    async def words() -> AsyncGenerator[str]:
        yield text

    logging.getLogger(tts.__name__).addFilter(_hide_private_line)
    stream = tts.async_create_stream(hass, engine_id, language, options)
    if not hasattr(stream, "use_file_cache"):
        raise AttributeError("The words could not be kept off the disk")
    stream.use_file_cache = False
    with _PRIVATE_LINE.set(text):
        stream.async_set_message_stream(words())
    chunks = [chunk async for chunk in stream.async_stream_result()]
    return Sound(stream, b"".join(chunks))


def mp3_seconds(audio: bytes) -> float:
    """Add up a clip's frames, as a converted one has no header. Zero is "not known"."""
    file, seconds = BytesIO(audio), 0.0
    with suppress(*_CHANGED):
        from mutagen.mp3 import HeaderNotFoundError, MPEGFrame, skip_id3

        skip_id3(file)  # type: ignore[no-untyped-call]
        with suppress(HeaderNotFoundError):
            while True:
                start = file.tell()
                frame = MPEGFrame(file)  # type: ignore[no-untyped-call]
                seconds += (file.tell() - start) * 8 / (frame.bitrate or float("inf"))
    return round(seconds, 3)


def _hide_private_line(record: logging.LogRecord) -> bool:
    """Blank our line in the error that is logged when an engine returns no audio."""
    if (line := _PRIVATE_LINE.get()) and line in (message := record.getMessage()):
        record.msg, record.args = message.replace(line, "…"), ()
    return True


@callback
def async_take_sentences(  # noqa: C901 - its steps share one agent
    hass: HomeAssistant,
    plain: Iterable[str],
    wants: Callable[[ConversationInput], Awaitable[bool]],
    answer: Callable[[ConversationInput], Awaitable[str]],
) -> CALLBACK_TYPE:
    """Answer the sentences that `wants` accepts, until the result is called.

    A sentence trigger cannot decline, ignores who is speaking and where, and is
    parsed anew in the event loop whenever any trigger changes. So ours holds only a
    few `plain` sentences, and `wants` is asked after the agent's own trigger lookup.
    Without that lookup the plain sentences still work. If it fails, none is taken.
    """

    async def triggered(heard: ConversationInput, _result: object) -> str:
        return await answer(heard)

    ours = list(plain)
    try:
        from homeassistant.components.conversation.agent_manager import (
            get_agent_manager,
        )

        manager = get_agent_manager(hass)
        unregister = manager.register_trigger(ours, triggered)
    except _CHANGED:
        _LOGGER.warning("Assist takes no sentences from Respite; intents still work")
        return lambda: None
    agent: Any = getattr(manager, "default_agent", None)
    if (look_up := getattr(agent, "async_recognize_sentence_trigger", None)) is None:
        _LOGGER.warning("Assist takes only the plainest sentences from Respite")
        return unregister

    async def look_up_only(heard: ConversationInput, *, own: bool) -> object:
        found = await look_up(heard)
        matches = found.matched_triggers if found else {}
        for name in list(matches):
            if (manager.get_trigger_callback(name) is triggered) is not own:
                del matches[name]
        return found if matches else None

    async def look_up_theirs_then_ours(heard: ConversationInput) -> object:
        # In a home with no other triggers there is nothing to look up.
        alone = manager.trigger_sentences == ours
        if not alone and (theirs := await look_up_only(heard, own=False)):
            return theirs
        # Looking up any of our own sentences makes Assist call us back.
        stand_in = replace(heard, text=ours[0])
        return await look_up_only(stand_in, own=True) if await wants(heard) else None

    async def guarded(heard: ConversationInput) -> object:
        """Stand in for the lookup. Someone may have wrapped this one meanwhile."""
        if listening:
            try:
                return await look_up_theirs_then_ours(heard)
            except _CHANGED:
                _LOGGER.warning("Assist takes no more sentences from Respite")
                stop()
        return await look_up(heard)

    @callback
    def stop() -> None:
        while listening:
            listening.pop()()
        if agent.async_recognize_sentence_trigger is guarded:
            agent.async_recognize_sentence_trigger = look_up

    listening = [unregister]
    agent.async_recognize_sentence_trigger = guarded
    return stop


@callback
def async_is_only_looked_up(heard: ConversationInput) -> bool:
    """Whether nobody said this: the debugger or a delayed command is trying it out.

    What is said is the last entry of a chat log. Without that to go by, it counts as
    said, as a cry of pain must not be missed.
    """
    with suppress(*_CHANGED):
        from homeassistant.components.conversation.chat_log import current_chat_log

        if (log := current_chat_log.get()) is None:
            return True
        last = log.content[-1]
        return not (last.role == "user" and last.content == heard.text)
    return False


async def async_is_a_built_in_sentence(
    hass: HomeAssistant, heard: ConversationInput, *, free_words: bool = False
) -> bool:
    """Whether Assist has a meaning for a sentence. It raises if it cannot tell.

    Any words at all match a search for music or a delayed command, so such a match
    counts only with `free_words`.
    """
    matches: list[object] = []

    def note_and_skip(match: Any) -> bool:
        if free_words or not any(slot.is_wildcard for slot in match.entities.values()):
            matches.append(match)
        return True

    await conversation.async_handle_intents(
        hass, heard, conversation.ChatLog(hass, ""), intent_filter=note_and_skip
    )
    return bool(matches)


async def async_list_resource(hass: HomeAssistant, path: str, url: str | None) -> None:
    """Leave one address, or none, as a path's dashboard resource. It may raise."""
    lovelace = hass.data["lovelace"]
    # Those in YAML are their owner's.
    if lovelace.resource_mode != "storage":
        return
    resources = lovelace.resources
    await resources.async_get_info()  # This loads them.
    ours = [r for r in resources.async_items() if r["url"].split("?")[0] == path]
    if [resource["url"] for resource in ours] == [url]:
        return
    for resource in ours:
        await resources.async_delete_item(resource["id"])
    if url:
        await resources.async_create_item({"res_type": "module", "url": url})


class CheckedStore(Store[dict[str, Any]]):
    """Raises `OSError` for a write that fails, which a plain Store only logs."""

    async def _async_write_data(self, data: dict[str, Any]) -> None:
        try:
            await super()._async_write_data(data)
        except WriteError as err:
            raise OSError(err) from err
