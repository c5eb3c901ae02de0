"""Compares two outlines, to find the changes that old saves would not survive."""

import re
from typing import NamedTuple


class Entry(NamedTuple):
    """A line of an outline."""

    type: str
    default: str
    parts: dict
    limits: dict


def breaking_changes(pinned, today):
    """Each change that needs a migration, in words. A new field with a default, tag or enum value needs none."""
    old_root, new_root, compared = _parsed(pinned), _parsed(today), set()

    def compare(old, new, path):
        if old.default and old.default != new.default:
            yield f"{path}: its default was {old.default}, and is now {new.default or 'gone'}"
        for name, limit in new.limits.items():
            if _is_tighter(name, old.limits.get(name), limit):
                yield f"{path}: its {name.split()[-1]} was {old.limits.get(name, 'not set')}, and is now {limit}"
        (old_type, old_parts), (new_type, new_parts) = _resolved(old, old_root), _resolved(new, new_root)
        if old_type != new_type:
            yield f"{path}: was {old_type}, and is now {new_type}"
        elif (pair := (id(old_parts), id(new_parts))) not in compared:
            compared.add(pair)
            for name, part in old_parts.items():
                inner = f"{path}/{name}".lstrip("/")
                yield from compare(part, new_parts[name], inner) if name in new_parts else [f"{inner}: is gone"]
            if re.search(r"\b(object|array)\b", new_type):
                required = (name for name, part in new_parts.items() if name not in old_parts and not part.default)
                yield from (f"{path}/{name}: is new, and has no default" for name in required)

    return list(compare(old_root, new_root, ""))


def _parsed(outline):
    open_entries = [Entry("", "", {}, {})]
    for line in outline.splitlines():
        text = line.lstrip(" ")
        name, _, rest = (text, "", "") if text.startswith('"') else text.partition(": ")
        del open_entries[(len(line) - len(text)) // 2 + 1 :]
        if re.match(r"limit \d", name):
            open_entries[-1].limits[name] = rest
        else:
            kind, _, default = rest.partition(" = ")
            open_entries[-1].parts[name] = entry = Entry(kind, default, {}, {})
            open_entries.append(entry)
    return open_entries[0]


def _resolved(entry, root):
    """Its type and parts, with `same as` followed."""
    around, _, place = entry.type.partition("same as ")
    if not place:
        return entry.type, entry.parts
    target = root
    for name in place.split("/"):
        target = target.parts[name]
    return around + re.sub(r"^(list of |optional |dict from \w+ to )*", "", target.type), target.parts


def _is_tighter(name, old, new):
    if old is None or name.endswith("pattern"):
        return old != new
    return float(new) > float(old) if name.endswith(("ge", "gt", "min_length")) else float(new) < float(old)
