thickclub_tests(soak thickclub::formats)
