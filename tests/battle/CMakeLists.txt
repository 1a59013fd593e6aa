thickclub_tests(battle thickclub::search)
