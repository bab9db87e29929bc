"""Voice control: sentences for Assist, and intents."""

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import SIGNAL_PEOPLE
from ..core.phrasebook import FALLBACK_LANGUAGE, match_language
from ..core.vocabulary import LANGUAGES
from ..dispatch.people import async_coaches
from ..home.household import HOUSEHOLD
from ..home.unstable import async_take_sentences
from .answers import Responder
from .intents import INTENTS, RespiteIntent
from .listener import SentenceListener


@callback
def async_setup_voice(hass: HomeAssistant) -> None:
    """Register the intents, and listen for sentences while anyone is set up."""
    answers = Responder(hass)
    for description in INTENTS:
        intent.async_register(hass, RespiteIntent(description, answers))

    stop_listening: CALLBACK_TYPE | None = None

    @callback
    def follow_people() -> None:
        nonlocal stop_listening
        anyone = bool(async_coaches(hass))
        if anyone and stop_listening is None:
            stop_listening = _async_listen(hass, listener)
        elif stop_listening and not anyone:
            stop_listening()
            stop_listening = None

    listener = SentenceListener(hass, answers)
    async_dispatcher_connect(hass, SIGNAL_PEOPLE, follow_people)


@callback
def _async_listen(hass: HomeAssistant, listener: SentenceListener) -> CALLBACK_TYPE:
    language = match_language(hass.config.language, LANGUAGES) or FALLBACK_LANGUAGE
    plain = hass.data[HOUSEHOLD].phrasebooks[language].voice["plain"]
    return async_take_sentences(
        hass, plain, listener.async_wants, listener.async_answer
    )
