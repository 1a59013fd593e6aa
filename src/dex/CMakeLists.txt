thickclub_table(species.tsv dex/species_ids.inc "@name.id@ = @number@,")
thickclub_table(species.tsv dex/species_data.inc
  "{{Type::@type1@, Type::@type2@}, {@hp@, @atk@, @def@, @spe@, @spa@, @spd@}, @female_below@},")
thickclub_table(moves.tsv dex/move_ids.inc "@name.id@ = @number@,")
thickclub_table(moves.tsv dex/move_data.inc
  "{Effect::@effect@, Type::@type@, @power@, @accuracy@, @chance@, @pp@, @priority@, @high_critical@ != 0, Stat{@stat.Stat@}, @stages@},")
thickclub_table(items.tsv dex/item_ids.inc "@name.id@ = @number@,")
thickclub_table(items.tsv dex/item_data.inc "table[@number@] = {ItemEffect::@effect@, Type{@type.Type@}, @amount@};")
thickclub_table(type_chart.tsv dex/type_chart.inc "{Type::@attacking@, Type::@defending@, @tenths@},")
thickclub_table(learnsets.tsv dex/learnsets.inc
  "{Species::@evolves_from.id@, @evolution_level@, @hatches@ != 0, {@level_up.Move@}, {@machines.Move@}, \
{@other_level_up.Move@}, {@other_machines.Move@}, {@egg.Move@}, {@event.Move@}},")

foreach(table species moves items)
  thickclub_table(${table}.tsv dex/${table}_names.inc "names[@number@] = \"@name@\";")
endforeach()

thickclub_table(spellings.tsv dex/spellings.inc "{@kind@::@name.id@, \"@spelling@\", @showdown@ != 0},")

thickclub_layer(dex)
