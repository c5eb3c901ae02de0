"""The links to a game's pages: its own, and those that it gets from what its plugin declares."""

from sixfold.kit.plugin import Link, Plugin


def game_links(plugin: Plugin) -> list[Link]:
    blurb = "Everything for preparing a game, and your own files."
    return [Link(f"The {plugin.workshop_name}", f"/{plugin.game_id}/", blurb), *tool_links(plugin)]


def tool_links(plugin: Plugin) -> list[Link]:
    """All but the link to the workshop's front page."""
    home, own, catalogue = f"/{plugin.game_id}/", plugin.pages().links, plugin.catalogue()
    builders = [Link(each.title or each.kind.capitalize(), home + each.kind, each.blurb) for each in plugin.builders()]
    return [
        *(link for link in builders if link.href not in {each.href for each in own}),
        *own,
        *([Link(catalogue.title, f"{home}catalogue", catalogue.blurb)] if catalogue else ()),
        Link("House rules", f"{home}house-rules", "Put your own figures in place of ours, or add entries."),
    ]
