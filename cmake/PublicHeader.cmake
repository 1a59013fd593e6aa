# cmake -DSOURCE=FILE -DTARGET=FILE -P PublicHeader.cmake
# Inside the project a header is "battle/engine.hpp". Users get a copy in which it is "thickclub/battle/engine.hpp",
# so that none of our folders' names can clash with theirs.
file(READ "${SOURCE}" text)
string(REPLACE "#include \"" "#include \"thickclub/" text "${text}")
file(WRITE "${TARGET}" "${text}")
