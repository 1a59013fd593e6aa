thickclub_table(stadium/cups.tsv stadium/cup_keys.inc "@id.id@,")
thickclub_table(stadium/cups.tsv stadium/cups.inc
  "{\"@id@\", \"@name@\", Mode::@mode@, @round@, @min_level@, @max_level@, @trio_levels@, Pool::@pool@},")
thickclub_table(stadium/trainers.tsv stadium/trainer_keys.inc "@id.id@,")
thickclub_table(stadium/trainers.tsv stadium/trainers.inc
  "{\"@id@\", \"@name@\", &kCups[index(CupKey::@cup.id@)], @order@, @japanese@ != 0, {{@flags.Flag@}, \
{@damage_dealt@, @damage_taken@, @effects@, @sleep@, @poison@, @burn@, @freeze@, @paralysis@, @flinch@, @confusion@, \
@raise_atk@, @raise_def@, @raise_spe@, @raise_spa@, @raise_spd@, @raise_evasion@, @lower_stat_10@, \
@attract@, @baton_pass@, @disable@, @focus_energy@, @light_screen@, @mist@, @reflect@}}},")

set(pokemon "{Species::@species.id@, @level@, Item::@item.id@, {@moves.Move@}, {@pp_ups@}, {@dvs@}, {@stat_exp@}, \
@friendship@, {@stats@}}")
thickclub_table(stadium/trainer_teams.tsv stadium/trainer_teams.inc "{TrainerKey::@trainer.id@, ${pokemon}},")
thickclub_table(stadium/academy_loans.tsv stadium/academy_loans.inc "{TrainerKey::@trainer.id@, ${pokemon}},")
thickclub_table(stadium/rentals.tsv stadium/rentals.inc "{Pool::@pool@, ${pokemon}},")

thickclub_table(stadium/challenge_divisions.tsv stadium/challenge_divisions.inc
  "{\"@name@\", @level@, @target@, {@species.Species@}},")
thickclub_table(stadium/challenge_opponents.tsv stadium/challenge_opponents.inc
  "{\"@trainer@\", {@types.Type@}, {@signature_moves.Move@}, {@stat_exp@}},")
thickclub_table(stadium/challenge_player.tsv stadium/challenge_player.inc "{@types.Type@},")
thickclub_table(stadium/challenge_moves.tsv stadium/challenge_moves.inc "constexpr MoveSet k@class@{@moves.Move@};")
thickclub_table(stadium/challenge_combos.tsv stadium/challenge_combos.inc
  "{Move::@after.id@, Move::@favours.id@, @copies@},")
thickclub_table(stadium/challenge_type_items.tsv stadium/challenge_type_items.inc
  "table[index(Type::@type@)] = {@items.Item@};")

thickclub_layer(stadium ${THICKCLUB_LAYERS})
thickclub_use_fmt(thickclub_stadium)

# Only Highway's headers are used: its shared library spends milliseconds on timers as it loads, in every command.
find_path(THICKCLUB_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
target_include_directories(thickclub_stadium SYSTEM PRIVATE "${THICKCLUB_HIGHWAY_INCLUDE}")
# A fused multiply-add rounds differently, and a seed is to give the same plan on every processor.
target_compile_options(thickclub_stadium PRIVATE -ffp-contract=off -fno-math-errno)
