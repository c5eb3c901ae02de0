import sys

from tests.playthroughs import GAMES, playthrough, scenario_files, stored_at

games = sys.argv[1:] or GAMES
if unknown := set(games) - set(GAMES):
    sys.exit(f"no game is called {', '.join(sorted(unknown))}: choose from {', '.join(GAMES)}")
for id in scenario_files():
    if id.partition("/")[0] in games:
        stored_at(id).parent.mkdir(exist_ok=True)
        stored_at(id).write_text(playthrough(id), "utf-8", newline="\n")
