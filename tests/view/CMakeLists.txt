thickclub_tests(view thickclub::search)
