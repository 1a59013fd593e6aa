thickclub_tests(api thickclub::api)
