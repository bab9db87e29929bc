"""The minutes of the Custom profile. Typing any of them chooses that profile."""

from collections.abc import Mapping
from typing import Any

from ..core.settings import OPTIONS, Settings
from ..core.settings.values import MINUTES as RANGE
from ..core.sitting.profiles import MINUTES
from ..core.vocabulary import Profile
from .draft import Draft

KEYS = _FIRST, _FOLLOW_UP, _SAFEGUARD = (
    "first_minutes",
    "follow_up_minutes",
    "safeguard_minutes",
)


def shown(settings: Settings) -> dict[str, float | None]:
    """Leave empty what is not in use, and what follows from the first."""
    if settings.profile is not Profile.CUSTOM:
        return dict.fromkeys(KEYS)
    first = settings.first_minutes
    own = {key: getattr(settings, key) for key in KEYS}
    implied = {_FOLLOW_UP: first, _SAFEGUARD: _safeguard(first)}
    return {key: None if own[key] == implied.get(key) else own[key] for key in KEYS}


def errors(draft: Draft) -> dict[str, str]:
    """Refuse new minutes that would do nothing."""
    earlier = shown(draft.earlier)
    new = {key for key, value in _typed(draft).items() if value != earlier[key]}
    if new and _leaves_custom(draft):
        return {"profile": "profile_or_minutes"}
    is_unused = _FOLLOW_UP in new and draft.settings.assumes_breaks
    return {_FOLLOW_UP: "breaks_assumed"} if is_unused else {}


def completed(draft: Draft) -> Mapping[str, Any]:
    """Return the profile and the minutes that a form's entries come to."""
    typed, profile = _typed(draft), draft.settings.profile
    returns_to_them = _FIRST in draft.saved and profile is not draft.earlier.profile
    if profile is Profile.CUSTOM and not (typed or returns_to_them):
        typed = {_FIRST: OPTIONS[_FIRST].default}
    if _leaves_custom(draft) or not typed:
        # They are kept for the next time that Custom is chosen.
        return {key: draft.saved.get(key) for key in KEYS}
    usual, follow_up, _ = MINUTES.get(profile, MINUTES[Profile.BALANCED])
    first = typed.get(_FIRST, usual)
    implied = (first, typed.get(_FIRST, follow_up), _safeguard(first))
    return {
        "profile": Profile.CUSTOM.value,
        **dict(zip(KEYS, implied, strict=True)),
        **typed,
    }


def _typed(draft: Draft) -> dict[str, float]:
    return {key: draft.options[key] for key in KEYS if key in draft.options}


def _leaves_custom(draft: Draft) -> bool:
    return draft.settings.profile not in (Profile.CUSTOM, draft.earlier.profile)


def _safeguard(first: float) -> float:
    return float(min(max(OPTIONS[_SAFEGUARD].default, 2 * first), RANGE.most))
