// Every command, in the order of the help. NAME is made by NAME_command() in commands/NAME.cpp.
THICKCLUB_COMMAND(predict, "Show which three Pokémon a Stadium 2 opponent brings, with exact odds")
THICKCLUB_COMMAND(challenge, "Generate a Challenge Cup team as the game does")
THICKCLUB_COMMAND(list, "List Stadium 2's cups, trainers or rentals")
THICKCLUB_COMMAND(show, "Show a Stadium 2 trainer, cup or rental")
THICKCLUB_COMMAND(replay, "Play recorded link battles again, as data or in plain English")
THICKCLUB_COMMAND(team, "Show, convert or check the teams in a file or a save")
THICKCLUB_COMMAND(bench, "Time the engine on two fixed sets of battles")
THICKCLUB_COMMAND(completion, "Print a script that completes commands and names in your shell")
