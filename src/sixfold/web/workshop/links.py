"""The links to a game's pages: its own, and those that it gets from what its plugin declares."""

from sixfold.kit.plugin import Link, Plugin


def tool_links(plugin: Plugin) -> list[Link]:
    """The links to everything but the builders."""
    home, catalogue = f"/{plugin.game_id}/", plugin.catalogue()
    return [
        *(
            Link(form.heading, form.address, form.blurb)
            for form in [*plugin.setup_forms(), plugin.scenario_editor()]
            if form
        ),
        *plugin.pages().links,
        *([Link(catalogue.title, f"{home}catalogue", catalogue.blurb)] if catalogue else ()),
        Link("House rules", f"{home}house-rules", "Put your own figures in place of ours, or add entries."),
    ]
