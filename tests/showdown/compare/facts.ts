// Showdown's position as a list of facts, in the words that driver/facts.cpp uses for ours.
import type {Battle, Pokemon, Side} from '@pkmn/sim';

import {place} from './dice.ts';

type EffectState = Pokemon['volatiles'][string];

const WEATHERS: Record<string, string> = {'': 'none', raindance: 'rain', sunnyday: 'sun', sandstorm: 'sandstorm'};
const TURN_LIMIT = 1000;

/** The legal choices in our words, each with what to tell Showdown. They are read from its request. */
export function legalChoices(side: Side): Map<string, string> {
  const request = side.activeRequest;
  if (side.battle.ended || !request) return new Map();
  if (request.wait) return new Map([['pass', '']]);
  const legal = new Map<string, string>();
  const active = 'active' in request ? request.active[0] : undefined;
  if (active) {
    const open = active.moves.flatMap((move, slot) => (move.disabled ? [] : [slot + 1]));
    // Under Encore, Showdown shows a menu with one move to pick, where we show none.
    const forced = active.moves[0].pp === undefined || (side.active[0].volatiles.encore && open.length === 1);
    for (const slot of open) legal.set(`move ${forced ? 0 : slot}`, `move ${slot}`);
  }
  if (active?.trapped) return legal;
  const bench = side.pokemon.slice(1).filter(pokemon => !pokemon.fainted);
  for (const pokemon of bench.sort((a, b) => place(a) - place(b))) {
    legal.set(`switch ${place(pokemon)}`, `switch ${pokemon.position + 1}`);
  }
  return legal;
}

const slots = (moves: Pokemon['moveSlots']): string => moves.map(({id, pp}) => ` ${id}:${pp}`).join('');

function status(pokemon: Pokemon): string {
  if (!pokemon.hp) return '';
  if (pokemon.status === 'slp') return `slp${pokemon.statusState.time}`;
  return pokemon.status === 'tox' ? 'psn' : pokemon.status; // "has toxic" tells them apart; on the bench they are one
}

function* partyFacts(side: Side): Generator<string> {
  const {battle} = side;
  for (const pokemon of side.pokemon) {
    const {hp, item, baseMoveSlots} = pokemon;
    yield `member ${place(pokemon)} ${hp} [${status(pokemon)}] [${item}]${slots(baseMoveSlots)}`;
    const rests = status(pokemon).startsWith('slp') && pokemon.statusState.source.side === side;
    if (rests && battle.ruleTable.has('sleepclausemod')) yield `member ${place(pokemon)} rests`;
  }
  // Nothing but Beat Up reads the order.
  const readsOrder = (pokemon: Pokemon): boolean => pokemon.baseMoves.some(id => id === 'beatup' || id === 'metronome');
  if (battle.getAllPokemon().some(readsOrder)) yield `order ${side.pokemon.map(place).join('')}`;
}

function* fieldFacts(side: Side): Generator<string> {
  for (const [id, state] of Object.entries(side.sideConditions)) yield `${id} ${state.duration ?? state.layers}`;
  for (const [id, state] of Object.entries(side.foe.slotConditions[0])) {
    yield `${id} ${state.duration} for ${state.moveData.damage} by ${place(state.source)}`;
  }
}

function* activeFacts(pokemon: Pokemon): Generator<string> {
  const {types, boosts} = pokemon;
  yield `active ${place(pokemon)} ${pokemon.species.num} ${types[0]}/${types.at(-1)}${slots(pokemon.moveSlots)}`;
  // Generation II's getStat has a fourth argument, to leave out screens and items.
  const getStat: (stat: keyof Pokemon['storedStats'], ...flags: boolean[]) => number = pokemon.getStat.bind(pokemon);
  // A battle can end before a fainted Pokémon's status is wiped.
  const stats = (['atk', 'def', 'spe', 'spa', 'spd'] as const).map(stat =>
    pokemon.hp ? getStat(stat, false, false, true) : pokemon.storedStats[stat]
  );
  const stages = [boosts.atk, boosts.def, boosts.spe, boosts.spa, boosts.spd, boosts.accuracy, boosts.evasion];
  yield `stats ${stats} stages ${stages}`;
  yield `hidden power ${pokemon.hpType} ${pokemon.hpPower}`;
  if (pokemon.lastMove) yield `last move ${pokemon.lastMove.id}`;
  if (pokemon.lastMoveEncore) yield `last move for encore ${pokemon.lastMoveEncore.id}`;
  if (pokemon.transformed) yield 'has transform';
  if (pokemon.hp && pokemon.isStarted && pokemon.status === 'tox') yield 'has toxic';
  const pending = pokemon.battle.queue.willMove(pokemon);
  if (pending && !pokemon.battle.ended) yield `will use ${pending.move.id}`;
  for (const [id, state] of Object.entries(pokemon.volatiles)) yield* volatileFacts(pokemon, id, state);
}

/** A volatile that is not named here becomes "has ID", so none can go unseen. */
function volatileFacts(pokemon: Pokemon, id: string, state: EffectState): string[] {
  const {duration} = state;
  switch (id) {
    case 'confusion':
      return ['has confusion', `confusion ${state.time}`];
    case 'substitute':
      return ['has substitute', `substitute ${state.hp}`];
    case 'perishsong':
      return ['has perishsong', `perishsong ${duration}`];
    case 'residualdmg':
      return [`residualdmg ${state.counter}`];
    case 'mustrecharge':
      return [`mustrecharge ${duration}`];
    case 'lockedmove':
    case 'disable':
    case 'encore':
      return [`${id} ${state.move} ${duration}`];
    case 'bide':
      return [`bide ${duration} for ${state.totalDamage}`];
    case 'rollout':
      if (state.hitCount === 5 || pokemon.moveThisTurnResult === false) return []; // it is over, but for the upkeep
      return [`rollout ${duration} after ${state.hitCount}`];
    case 'stall':
      return [`stall ${duration} at ${Math.floor(state.counter)}`];
    case 'lockon':
      return [`lockon ${duration} on ${place(state.source)}`];
    case 'partiallytrapped': {
      const held = state.source.isActive && state.source.activeTurns > 0;
      return [`partiallytrapped ${state.sourceEffect.id} ${duration} ${held ? 'held' : 'loose'}`];
    }
    case 'fly':
    case 'dig':
    case 'razorwind':
    case 'skullbash':
    case 'skyattack':
    case 'solarbeam': {
      const hiding = {fly: ['has flying'], dig: ['has underground']}[id as string] ?? [];
      return [`charging ${id} ${duration ?? pokemon.volatiles.twoturnmove.duration}`, ...hiding];
    }
    case 'trapper':
      return ['has meanlook'];
    // Each of these two is the twin of one above.
    case 'twoturnmove':
      return state.move in pokemon.volatiles || duration === 1 ? [] : ['has twoturnmove alone'];
    case 'trapped':
      return 'trapper' in pokemon.side.foe.active[0].volatiles ? [] : ['has trapped alone'];
    // These count only where they can still act.
    case 'furycutter':
      return state.multiplier > 1 ? [`furycutter ${duration} times ${state.multiplier}`] : [];
    case 'attract':
      return state.source.isActive ? ['has attract'] : [];
    case 'flinch':
      return pokemon.battle.queue.willMove(pokemon) ? ['has flinch'] : [];
    case 'pursuit': // it strikes before a switch, and those all come before the first stop of a turn
      return [];
    default:
      return [`has ${id}`];
  }
}

function phase(battle: Battle): string {
  if (battle.ended) return battle.winner ? `won by ${battle.winner}` : 'tied';
  if (battle.requestState === 'move') return 'choosing';
  return battle.queue.list.some(action => action.choice === 'residual') ? 'stopped' : 'stopped after upkeep';
}

export function factsOf(battle: Battle): string[] {
  const {weather, weatherState} = battle.field;
  const facts = [
    `turn ${Math.min(battle.turn, TURN_LIMIT)} ${phase(battle)}`, // Showdown counts one more before it calls the tie
    `weather ${WEATHERS[weather]} ${weather ? weatherState.duration : 0}`,
  ];
  for (const side of battle.sides) {
    const choices = `may choose ${[...legalChoices(side).keys()].join(', ')}`;
    for (const fact of [choices, ...partyFacts(side), ...fieldFacts(side), ...activeFacts(side.active[0])]) {
      facts.push(`${side.id} ${fact}`);
    }
  }
  return facts;
}
