"""The links to a game's pages: its own, and those that it gets from what its plugin declares."""

from sixfold.kit.plugin import Link, Plugin


def game_links(plugin: Plugin) -> list[Link]:
    home, blurb = f"/{plugin.game_id}/", "Everything for preparing a game, and your own files."
    return [
        Link(f"The {plugin.workshop_name}", home, blurb),
        *(Link(each.title or each.kind.capitalize(), home + each.kind, each.blurb) for each in plugin.builders()),
        *tool_links(plugin),
    ]


def tool_links(plugin: Plugin) -> list[Link]:
    """All but the links to the workshop's front page and to the builders."""
    home, catalogue = f"/{plugin.game_id}/", plugin.catalogue()
    return [
        *(Link(form.heading, form.address, form.blurb) for form in plugin.setup_forms()),
        *plugin.pages().links,
        *([Link(catalogue.title, f"{home}catalogue", catalogue.blurb)] if catalogue else ()),
        Link("House rules", f"{home}house-rules", "Put your own figures in place of ours, or add entries."),
    ]
