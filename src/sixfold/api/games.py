"""An alias that released programs import: `sixfold.api.games.NAME` is the module `sixfold.NAME`."""

import sys
from types import ModuleType

from sixfold.kit.plugin import plugins

for _plugin in plugins():
    if isinstance(_api := _plugin.api(), ModuleType):
        globals()[_plugin.game_id] = sys.modules[f"{__name__}.{_plugin.game_id}"] = _api
