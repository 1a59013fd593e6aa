# Turns the text tables in data/ into C++ initialiser rows, so that the program reads no file.

set(THICKCLUB_GENERATED "${PROJECT_BINARY_DIR}/generated")

# Leaves only the letters and digits of names, and the marks between them: "Mr. Mime, Nidoran♀" becomes MrMime,NidoranF.
function(_thickclub_spelling text out)
  string(REPLACE "♀" "F" text "${text}")
  string(REPLACE "♂" "M" text "${text}")
  string(REPLACE "é" "e" text "${text}")
  string(REGEX REPLACE "[^A-Za-z0-9,:]" "" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# One name as an identifier. "-" (nothing) becomes None.
function(_thickclub_identifier text out)
  _thickclub_spelling("${text}" text)
  if(text STREQUAL "")
    set(text None)
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# "Tackle, Mud-Slap" with the prefix Move becomes "Move::Tackle, Move::MudSlap", and "7:Ember" "{7, Move::Ember}".
# "-" is an empty list.
function(_thickclub_enumerators text prefix out)
  _thickclub_spelling("${text}" text)
  string(REGEX REPLACE "([A-Za-z][A-Za-z0-9]*)" "${prefix}::\\1" text "${text}")
  string(REGEX REPLACE "([0-9]+):([A-Za-z][^,]*)" "{\\1, \\2}" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# thickclub_table(TABLE OUTPUT ROW) writes ROW once for each row of data/TABLE, into the include file OUTPUT.
# In ROW, @column@ is a cell as written, @column.id@ is the cell as an identifier,
# and @column.Enum@ is a comma-separated cell as enumerators of Enum.
function(thickclub_table table output row)
  set(source "${PROJECT_SOURCE_DIR}/data/${table}")
  set(target "${THICKCLUB_GENERATED}/${output}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")

  file(SHA1 "${source}" table_hash)
  string(SHA1 hash "${table_hash}${row}")
  set(banner "// Generated from data/${table} (${hash}).")
  if(EXISTS "${target}")
    file(STRINGS "${target}" first_line LIMIT_COUNT 1)
    if(first_line STREQUAL banner)
      return()
    endif()
  endif()

  file(STRINGS "${source}" lines ENCODING UTF-8 REGEX "^[^#]")
  list(POP_FRONT lines header)
  string(REPLACE "\t" ";" columns "${header}")
  string(REGEX MATCHALL "@[a-z0-9_]+\\.[A-Za-z]+@" conversions "${row}")
  set(rows "${banner}\n")
  foreach(line IN LISTS lines)
    string(REPLACE "\t" ";" cells "${line}")
    set(filled "${row}")
    foreach(column cell IN ZIP_LISTS columns cells)
      set(cell_${column} "${cell}")
      string(REPLACE "@${column}@" "${cell}" filled "${filled}")
    endforeach()
    foreach(conversion IN LISTS conversions)
      string(REGEX MATCH "@(.+)\\.(.+)@" _ "${conversion}")
      if(CMAKE_MATCH_2 STREQUAL "id")
        _thickclub_identifier("${cell_${CMAKE_MATCH_1}}" value)
      else()
        _thickclub_enumerators("${cell_${CMAKE_MATCH_1}}" ${CMAKE_MATCH_2} value)
      endif()
      string(REPLACE "${conversion}" "${value}" filled "${filled}")
    endforeach()
    string(APPEND rows "${filled}\n")
  endforeach()
  file(WRITE "${target}" "${rows}")
endfunction()
