thickclub_table(competitive_sets.tsv search/competitive_sets.inc
  "{.species = Species::@species.id@, .item = Item::@item.id@, .moves = {@moves.Move@}, .pp_ups = {3, 3, 3, 3}, .dvs = {@atk_dv@, @def_dv@}},")

thickclub_layer(search ${THICKCLUB_LAYERS})
