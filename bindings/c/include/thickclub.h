/* Thickclub's C interface: Pokémon Generation II battles, and Stadium 2's team selection. docs/c.md is the manual.
 *
 * Every call checks its arguments and returns a status. After a failure its outputs and its battle are as they were.
 * Objects are handles, not pointers: one that is zero, freed or made up is an error, not a crash.
 * Any call may be made from any thread. Text is UTF-8, and ends with a NUL unless a size goes with it.
 */
#ifndef THICKCLUB_H
#define THICKCLUB_H

/* NOLINTBEGIN(readability-identifier-naming): these are C's conventions */

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t thickclub_status;
enum {
  THICKCLUB_OK = 0,
  THICKCLUB_BAD_INPUT = 1,      /* a name, a number, a team or a file */
  THICKCLUB_ILLEGAL_CHOICE = 2, /* also any choice once the battle is over */
  THICKCLUB_NULL_POINTER = 3,
  THICKCLUB_BAD_HANDLE = 4,
  THICKCLUB_BUFFER_TOO_SMALL = 5,
  THICKCLUB_OUT_OF_MEMORY = 6,
  THICKCLUB_INTERNAL_ERROR = 7
};

/* Why this thread's last failed call failed. It lasts until the next one does. Never null. */
const char* thickclub_error_message(void);

/* "MAJOR.MINOR.PATCH" */
const char* thickclub_version(void);

/* Room for the text that a call gives back. The call sets `length`, which leaves out the NUL, even if the text does not
 * fit: then it returns THICKCLUB_BUFFER_TOO_SMALL. `data` may be null if `capacity` is 0. */
typedef struct thickclub_text {
  char* data;
  size_t capacity;
  size_t length;
} thickclub_text;

/* Teams */

typedef struct thickclub_team {
  uint64_t id;
} thickclub_team;

/* From the bytes of any team file: Showdown's text, packed form or JSON, a save, or a .pk2.
 * `selector`, which may be null, picks from a file that has several: "2", "Stall", "box3:1,4,6". */
thickclub_status thickclub_team_read(const void* bytes, size_t size, const char* selector, thickclub_team* team);

/* One to six rentals of a Stadium 2 cup, such as "Pidgeot@mint-berry, Onix". */
thickclub_status thickclub_team_rent(const char* cup, const char* names, thickclub_team* team);

/* JSON, with each Pokémon's stats and any notes on how the file was read. */
thickclub_status thickclub_team_json(thickclub_team team, thickclub_text* json);

/* Each of the three free calls does nothing to a handle that is zero. */
thickclub_status thickclub_team_free(thickclub_team team);

/* Battles */

typedef struct thickclub_battle {
  uint64_t id;
} thickclub_battle;

enum { THICKCLUB_P1 = 0, THICKCLUB_P2 = 1 };
enum { THICKCLUB_OMNISCIENT = 2, THICKCLUB_SPECTATOR = 3 }; /* with the two sides, the readers of the protocol */
enum { THICKCLUB_CRYSTAL = 0, THICKCLUB_STADIUM2 = 1, THICKCLUB_SHOWDOWN = 2 };
enum { THICKCLUB_ONGOING = 0, THICKCLUB_P1_WON = 1, THICKCLUB_P2_WON = 2, THICKCLUB_TIE = 3 };

/* Flags */
enum {
  THICKCLUB_KEEP_PROTOCOL = 1,
  THICKCLUB_SLEEP_CLAUSE = 2,
  THICKCLUB_FREEZE_CLAUSE = 4,
  THICKCLUB_NO_FIXED_DAMAGE = 8 /* Dragon Rage and SonicBoom fail, as in Little Cup */
};

/* Choices. Add a move slot, 0 to 3, to THICKCLUB_MOVE, or an original party position, 0 to 5, to THICKCLUB_SWITCH. */
enum {
  THICKCLUB_PASS = 0,   /* the other side is choosing */
  THICKCLUB_FORCED = 1, /* no move menu opens: locked in, recharging, Encore, Bide or Struggle */
  THICKCLUB_MOVE = 2,
  THICKCLUB_SWITCH = 6,
  THICKCLUB_CHOICE_COUNT = 12
};

typedef struct thickclub_choices {
  uint32_t mask; /* bit n is set if choice n is legal */
  int32_t count; /* 0 only once the battle is over */
  uint8_t list[THICKCLUB_CHOICE_COUNT];
} thickclub_choices;

typedef struct thickclub_state {
  int32_t result; /* THICKCLUB_ONGOING, or how it ended */
  int32_t turn;
  int32_t active[2]; /* party positions */
  uint16_t hp[2][6]; /* exact, for both sides: thickclub_battle_view() gives what one player may know */
} thickclub_state;

/* The battle copies the teams, which may be freed at once. */
thickclub_status thickclub_battle_create(thickclub_team p1, thickclub_team p2, int32_t rules, uint32_t flags,
                                         uint64_t seed, thickclub_battle* battle);

/* From a position file's JSON, which names its own rules and clauses. The only flag is THICKCLUB_KEEP_PROTOCOL. */
thickclub_status thickclub_battle_from_position(const char* json, uint32_t flags, uint64_t seed,
                                                thickclub_battle* battle);

/* The copy rolls the same dice as the original, until either is reseeded. */
thickclub_status thickclub_battle_copy(thickclub_battle battle, thickclub_battle* copy);
thickclub_status thickclub_battle_reseed(thickclub_battle battle, uint64_t seed);
thickclub_status thickclub_battle_free(thickclub_battle battle);

thickclub_status thickclub_battle_choices(thickclub_battle battle, int32_t side, thickclub_choices* choices);

/* Plays until someone must choose again. `result`, which may be null, gets THICKCLUB_ONGOING or how the battle ended.
 */
thickclub_status thickclub_battle_update(thickclub_battle battle, int32_t p1_choice, int32_t p2_choice,
                                         int32_t* result);

thickclub_status thickclub_battle_state(thickclub_battle battle, thickclub_state* state);

/* JSON: the whole position, and what one side knows of it. */
thickclub_status thickclub_battle_position(thickclub_battle battle, thickclub_text* json);
thickclub_status thickclub_battle_view(thickclub_battle battle, int32_t side, thickclub_text* json);

/* Showdown's protocol, from line number `first` on, with a newline after each line. Needs THICKCLUB_KEEP_PROTOCOL. */
thickclub_status thickclub_battle_protocol(thickclub_battle battle, int32_t reader, size_t first,
                                           thickclub_text* lines);

/* All of a battle: its dice, what each side has seen, and its protocol. */
thickclub_status thickclub_battle_save(thickclub_battle battle, thickclub_text* json);
thickclub_status thickclub_battle_load(const char* json, thickclub_battle* battle);

/* The exact outcomes of a turn */

typedef struct thickclub_outcomes {
  uint64_t id;
} thickclub_outcomes;

/* Every position that the two choices can lead to, likeliest first, up to `limit` of them (0 for the default).
 * `is_complete` gets 0 if the limit cut the list short; each probability is then a lower bound. */
thickclub_status thickclub_battle_outcomes(thickclub_battle battle, int32_t p1_choice, int32_t p2_choice, size_t limit,
                                           thickclub_outcomes* outcomes, size_t* count, int32_t* is_complete);

/* Any of the three outputs may be null. `battle` gets a new battle at that position, which the caller frees. */
thickclub_status thickclub_outcomes_get(thickclub_outcomes outcomes, size_t index, double* probability,
                                        thickclub_state* state, thickclub_battle* battle);
thickclub_status thickclub_outcomes_free(thickclub_outcomes outcomes);

/* Stadium 2: which three a trainer brings */

typedef struct thickclub_trio {
  uint64_t n;       /* its chance is exactly n / denominator */
  int32_t slots[3]; /* in the trainer's team, from 0, lead first */
} thickclub_trio;

typedef struct thickclub_prediction {
  uint64_t denominator;
  int32_t count;
  thickclub_trio trios[60]; /* likeliest first */
  char species[6][16];      /* the trainer's team by slot; empty past its end */
} thickclub_prediction;

/* Against six rentals by name, or against a team that the trainer's cup accepts. */
thickclub_status thickclub_predict(const char* trainer, const char* rentals, thickclub_prediction* prediction);
thickclub_status thickclub_predict_team(const char* trainer, thickclub_team team, thickclub_prediction* prediction);

#ifdef __cplusplus
}
#endif

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

/* NOLINTEND(readability-identifier-naming) */

#endif
