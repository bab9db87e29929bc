"""Voice control: sentences for Assist, and intents."""

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import SIGNAL_ANSWER, SIGNAL_PEOPLE
from ..core.specs import SPECS
from ..dispatch.people import async_coaches
from ..home.unstable.assist import async_take_sentences
from .answers import Responder
from .intents import RespiteIntent
from .lexicon import Lexicon
from .listener import SentenceListener


@callback
def async_setup_voice(hass: HomeAssistant) -> None:
    """Register the intents, and listen for sentences while anyone wants that."""
    lexicon = Lexicon(hass)
    responder = Responder(hass, lexicon)
    listener = SentenceListener(hass, lexicon, responder)
    for name, spec in SPECS.items():
        if spec.intent:
            intent.async_register(hass, RespiteIntent(name, lexicon, responder))

    async_dispatcher_connect(hass, SIGNAL_ANSWER, listener.async_take_answer)
    stop_listening: CALLBACK_TYPE | None = None

    @callback
    def follow_people() -> None:
        nonlocal stop_listening
        wanted = any(coach.settings.voice_sentences for coach in async_coaches(hass))
        if wanted and stop_listening is None:
            plain = lexicon.phrasebooks.nearest(hass.config.language).body["plain"]
            stop_listening = async_take_sentences(
                hass, plain, listener.async_wants, listener.async_answer
            )
        elif stop_listening and not wanted:
            stop_listening()
            stop_listening = None

    async_dispatcher_connect(hass, SIGNAL_PEOPLE, follow_people)
