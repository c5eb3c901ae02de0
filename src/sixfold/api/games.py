"""An alias that released programs import: `sixfold.api.games.NAME` is the module `sixfold.NAME`."""

import sys

from sixfold.kit.plugin import plugins

for _plugin in plugins():
    if _api := _plugin.api():
        globals()[_plugin.game_id] = sys.modules[f"{__name__}.{_plugin.game_id}"] = _api
