"""What the page should show, as plain data: for each element's id, its attributes.

Four names are special: "text" and "html" are an element's content, "open" shows a dialog, and
one that begins with "--" is a CSS property. An attribute is removed when it is None, or when a
scene no longer mentions it.
"""

Attributes = dict[str, str | None]
Scene = dict[str, Attributes]

_NOTHING: Attributes = {}


def flag(is_set: object) -> str | None:
    return "" if is_set else None


def text(value: object) -> Attributes:
    return {"text": str(value)}


def shown(is_shown: object) -> Attributes:
    return {"hidden": flag(not is_shown)}


def layered(first: Scene, *others: Scene) -> Scene:
    whole = dict(first)
    for scene in others:
        for name, attributes in scene.items():
            whole[name] = whole.get(name, _NOTHING) | attributes
    return whole


def differences(before: Scene, after: Scene) -> Scene:
    """What to set, to get from one to the other. Elements that drop out of the scene come first."""
    changes = {name: _changes(old, _NOTHING) for name, old in before.items() if name not in after}
    for name, new in after.items():
        old = before.get(name, _NOTHING)
        if new != old:
            changes[name] = _changes(old, new)
    return changes


def _changes(old: Attributes, new: Attributes) -> Attributes:
    dropped = {key: None for key in old if key not in new and key != "text"}
    return dropped | {key: new[key] for key in new if key not in old or old[key] != new[key]}
