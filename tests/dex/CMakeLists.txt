thickclub_tests(dex thickclub::dex)
