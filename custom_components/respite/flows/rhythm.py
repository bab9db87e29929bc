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
    """Refuse new minutes beside a newly chosen profile that has its own."""
    earlier = shown(draft.earlier)
    is_new = any(earlier[key] != value for key, value in _typed(draft).items())
    return {"profile": "profile_or_minutes"} if is_new and _leaves_custom(draft) else {}


def completed(draft: Draft) -> Mapping[str, Any]:
    """Return the profile and the minutes that a form's entries come to."""
    typed, profile = _typed(draft), draft.settings.profile
    if _leaves_custom(draft) or not typed:
        # They are kept for the next time that Custom is chosen.
        is_cleared = profile is draft.earlier.profile is Profile.CUSTOM
        return {} if is_cleared else {key: draft.saved.get(key) for key in KEYS}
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
