// Every command, in the order of the help. NAME is made by NAME_command() in commands/NAME.cpp.
THICKCLUB_COMMAND(team, "Show, convert or check the teams in a file or a save")
THICKCLUB_COMMAND(completion, "Print a script that completes commands and names in your shell")
