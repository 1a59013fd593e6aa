thickclub_tests(formats thickclub::formats)
