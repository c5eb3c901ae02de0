"""Declaring a builder and a set-up form gives Hunt its pages, its commands and `sixfold.hunt`."""

from typing import TYPE_CHECKING, Any, ClassVar

from sixfold.kit.plugin import Plugin

if TYPE_CHECKING:
    from sixfold.kit.builder import Builder
    from sixfold.kit.setup_form import SetupForm


class HuntPlugin(Plugin):
    about = "Hunt: build a hound."
    builder_commands: ClassVar = {"hound": "Make or check a hound."}

    def builders(self) -> list["Builder[Any]"]:
        from sixfold.kit.builder import Builder
        from sixfold_hunt.hounds import Hound, check_hound

        return [Builder(Hound, check_hound, title="Build a hound", blurb="Trade a keen nose against treats.")]

    def setup_forms(self) -> list["SetupForm"]:
        from sixfold.kit.setup_form import SetupForm
        from sixfold_hunt.game import HuntScenario

        return [SetupForm(self.game_id, HuntScenario, heading="Set up a chase")]
