/* Predicts what a Stadium 2 trainer brings, and plays a battle between two teams of rentals.
 * cc -std=c23 example.c $(pkg-config --cflags --libs thickclub) */
#include <stdio.h>
#include <stdlib.h>
#include <thickclub.h>

static void check(thickclub_status status) {
  if (status == THICKCLUB_OK) return;
  fprintf(stderr, "%s\n", thickclub_error_message());
  exit(1);
}

static int first_choice(thickclub_battle battle, int side) {
  thickclub_choices legal;
  check(thickclub_battle_choices(battle, side, &legal));
  return legal.list[0];
}

int main() {
  thickclub_prediction odds;
  check(thickclub_predict("violet-gym-r1/falkner", "Electabuzz, Kadabra, Wobbuffet, Fearow, Haunter, Quagsire", &odds));
  const int32_t* trio = odds.trios[0].slots;
  printf("Likeliest: %s, %s, %s\n", odds.species[trio[0]], odds.species[trio[1]], odds.species[trio[2]]);

  thickclub_team own, foe;
  thickclub_battle battle;
  check(thickclub_team_rent("poke-cup", "Electabuzz, Kadabra, Quagsire", &own));
  check(thickclub_team_rent("poke-cup", "Pidgeot, Noctowl, Fearow", &foe));
  check(thickclub_battle_create(own, foe, THICKCLUB_STADIUM2, THICKCLUB_KEEP_PROTOCOL, 1, &battle));

  int32_t result = THICKCLUB_ONGOING;
  while (result == THICKCLUB_ONGOING) {
    check(thickclub_battle_update(battle, first_choice(battle, THICKCLUB_P1), first_choice(battle, THICKCLUB_P2),
                                  &result));
  }
  thickclub_state state;
  check(thickclub_battle_state(battle, &state));
  printf("%s in %d turns\n", result == THICKCLUB_P1_WON ? "Won" : "Lost", (int)state.turn);

  /* The first call only finds the length. */
  thickclub_text lines = {};
  thickclub_battle_protocol(battle, THICKCLUB_P1, 0, &lines);
  lines.capacity = lines.length + 1;
  lines.data = malloc(lines.capacity);
  check(thickclub_battle_protocol(battle, THICKCLUB_P1, 0, &lines));
  fputs(lines.data, stdout);

  free(lines.data);
  check(thickclub_battle_free(battle));
  check(thickclub_team_free(own));
  check(thickclub_team_free(foe));
  return 0;
}
