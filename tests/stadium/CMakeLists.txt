thickclub_tests(stadium thickclub::api)
