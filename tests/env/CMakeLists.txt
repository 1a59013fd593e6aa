thickclub_tests(env thickclub::api)
