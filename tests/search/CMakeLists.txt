thickclub_tests(search thickclub::search)
