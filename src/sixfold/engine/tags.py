"""The names under which saves store scenes, events and prompts."""

from typing import Any, ClassVar

from msgspec import Struct, StructMeta


class _OwnTag(StructMeta):
    """Gives each class a tag of its own, where msgspec would let it inherit its parent's."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **options: Any) -> "_OwnTag":
        tag = options.setdefault("tag", True)
        explicit = isinstance(tag, str)
        namespace |= {"stored_tag": tag if explicit else name, "tag_is_explicit": explicit}
        return super().__new__(cls, name, bases, namespace, **options)


class Tagged(Struct, metaclass=_OwnTag, tag_field="stored_tag"):
    """A struct that saves know by its tag, as in `class Chase(Scene, tag="Chase")`.

    The class may then be renamed freely, but its tag may not. A class that gives no tag is stored under its name.
    """

    stored_tag: ClassVar[str]
    tag_is_explicit: ClassVar[bool]
