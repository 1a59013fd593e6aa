// A generator for Showdown that notes each draw under the name that our engine gives it.
import {type Battle, type Pokemon, PRNG} from '@pkmn/sim';

/** One draw. The odds read "17/256" for a chance, "2..5" for a range, "3:3:1:1" for weights, or list the options. */
export interface Roll {
  question: string; // "Critical p1"
  odds: string;
  answer: number; // 1 for yes, the number, or an index into the weights or options
  optional: boolean; // Showdown draws it even where the answer decides nothing, so we need not ask
}

/** A Pokémon's original place in its party, from 1. Its nickname ends with that. */
export const place = (pokemon: Pokemon): number => Number(pokemon.name.slice(-1));

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);
const fraction = (times: number, outOf: number): string => `${times / gcd(times, outOf)}/${outOf / gcd(times, outOf)}`;

/** The name of the function in Showdown that drew. */
function caller(): string {
  const {prepareStackTrace, stackTraceLimit} = Error;
  Error.prepareStackTrace = (_, frames) => frames;
  Error.stackTraceLimit = 4;
  const frames = new Error().stack as unknown as NodeJS.CallSite[];
  Object.assign(Error, {prepareStackTrace, stackTraceLimit});
  return frames[3].getFunctionName() ?? ''; // below this function, our method and Battle's
}

const KINGS_ROCK_ODDS = 30; // no move's own secondary effect has them
const CRITICAL_ODDS = [0, 17, 32, 64, 85, 128];
const MAGNITUDE_WEIGHTS = [5, 10, 20, 30, 20, 10, 5];
const PRESENT_WEIGHTS = [4, 3, 1, 2]; // the gift is last for us, and first for Showdown
const DURATIONS: Record<string, string> = {
  bide: 'BideTurns',
  disable: 'DisableTurns',
  encore: 'EncoreTurns',
  lockedmove: 'ThrashTurns',
  partiallytrapped: 'WrapTurns',
};
const PICKS: Record<string, string> = {
  conversion: 'Conversion',
  conversion2: 'Conversion2',
  metronome: 'Metronome',
  sleeptalk: 'SleepTalk',
};
const TIES: Record<string, string> = {
  move: 'SpeedTie',
  switch: 'SwitchOrder',
  instaswitch: 'SwitchOrder',
  runSwitch: 'SwitchOrder',
};
// Of one side's effects that tie at the end of a turn. Those not listed come first.
const PINNED_ORDER = `lightscreen reflect mustrecharge lockedmove bide fly dig razorwind skullbash skyattack solarbeam
  twoturnmove disable lockon`.split(/\s+/);
const STREAKS = ['rollout', 'furycutter', 'stall']; // last of all: those that lapse, then the one that was kept up

/** What Showdown sorts by Speed: an action, a Pokémon or an event's handler. */
interface Sorted {
  choice?: string;
  side?: {n: number};
  pokemon?: {side: {n: number}};
  effectHolder?: {side?: {n: number}; n?: number};
  effect?: {id: string};
  state?: {duration?: number};
}
const sideOf = (item: Sorted): number =>
  item.pokemon?.side.n ?? item.side?.n ?? item.effectHolder?.side?.n ?? item.effectHolder?.n ?? 0;

function bandOf(weights: number[], value: number): number {
  let rest = value;
  return weights.findIndex(weight => (rest -= weight) < 0);
}

export class NamedDice extends PRNG {
  private readonly source: PRNG;
  private battle!: Battle;
  private rolls: Roll[] = [];
  private nextQuickClaw: Roll[] = []; // Showdown draws it before the turn's choices
  private tieWinners = new Map<string, number>();
  // What a draw is about, where its arguments do not say.
  private inserted: Sorted = {};
  private incomingDamage = 0;
  private criticalRatio = 0;

  constructor(source: PRNG) {
    super(source.getSeed());
    this.source = source;
  }

  /** Call it before the players are set. The wrappers only watch. */
  attach(battle: Battle): void {
    this.battle = battle;
    const {runEvent, spreadDamage} = battle;
    const {insertChoice} = battle.queue;
    battle.queue.insertChoice = (action, midTurn) => {
      this.inserted = action as Sorted;
      insertChoice.call(battle.queue, action, midTurn);
    };
    battle.spreadDamage = (damage, ...rest) => {
      this.incomingDamage = Number(damage[0]);
      return spreadDamage.call(battle, damage, ...rest);
    };
    battle.runEvent = (...args) => {
      const result = runEvent.apply(battle, args);
      if (args[0] === 'ModifyCritRatio') this.criticalRatio = result;
      return result;
    };
  }

  /** The draws of the step just played. */
  take(): Roll[] {
    const rolls = this.rolls;
    this.rolls = this.nextQuickClaw;
    this.nextQuickClaw = [];
    this.tieWinners.clear();
    return rolls;
  }

  override randomChance(times: number, outOf: number): boolean {
    const yes = this.source.randomChance(times, outOf);
    const wholeTimes = Math.ceil(times); // a whole number is drawn
    if (times > 0 && wholeTimes < outOf) this.noteChance(caller(), wholeTimes, outOf, Number(yes));
    return yes;
  }

  override random(from = 0, to?: number): number {
    const site = caller();
    if (site === 'insertChoice') return this.tieWinner(this.inserted) === sideOf(this.inserted) ? from : to! - 1;
    if (site === 'getDamage' && to === undefined) return this.criticalByte();
    const value = this.source.random(from, to);
    if (to === undefined) this.noteBand(site, value);
    else if (to - from > 1) this.noteRange(site, `${from}..${to - 1}`, value);
    return value;
  }

  override sample<T>(items: readonly T[]): T {
    const index = this.source.random(items.length);
    this.notePick(caller(), items, index);
    return items[index];
  }

  /** Two actions of equal Speed go in random order. Any other tie is pinned: p1 first, then as listed. */
  override shuffle<T>(items: T[], start = 0, end = items.length): void {
    const tied = items.slice(start, end) as Sorted[];
    const first = this.tieWinner(tied[0]);
    const rank = ({effect: {id} = {id: ''}, state}: Sorted): number =>
      STREAKS.includes(id) ? PINNED_ORDER.length + state!.duration! : PINNED_ORDER.indexOf(id);
    tied.sort((a, b) => (sideOf(a) ^ first) - (sideOf(b) ^ first) || rank(a) - rank(b));
    items.splice(start, tied.length, ...(tied as T[]));
  }

  private note(name: string, odds: string, answer: number, optional = false, about = this.battle.activePokemon): void {
    this.rolls.push({question: `${name} ${about!.side.id}`, odds, answer, optional});
  }

  /** Showdown breaks a tie again for a thrashing Pokémon. That has the same odds, so it gets the same answer. */
  private tieWinner({choice = ''}: Sorted): number {
    if (!(choice in TIES) || this.battle.turn === 0) return 0;
    if (!this.tieWinners.has(choice)) {
      this.tieWinners.set(choice, this.source.random(2));
      this.note(TIES[choice], '1/2', this.tieWinners.get(choice)!, false, this.battle.p2.active[0]);
    }
    return this.tieWinners.get(choice)!;
  }

  /** The byte on either side of the line, so that any other odds in Showdown would give the other answer. */
  private criticalByte(): number {
    const times = CRITICAL_ODDS[Math.min(this.criticalRatio, CRITICAL_ODDS.length - 1)];
    const answer = Number(this.source.randomChance(times, 256));
    this.note('Critical', fraction(times, 256), answer);
    return times - answer;
  }

  private noteChance(site: string, times: number, outOf: number, answer: number): void {
    const {effect, event, p2} = this.battle;
    const odds = fraction(times, outOf);
    const holder = event.target as Pokemon;
    if (site === 'endTurn') {
      this.nextQuickClaw = [{question: 'QuickClaw p1', odds, answer, optional: true}];
      return;
    }
    if (['tryMoveHit', 'hitStepAccuracy', 'moveHit'].includes(site)) {
      const name = site !== 'moveHit' ? 'Accuracy' : times === KINGS_ROCK_ODDS ? 'KingsRock' : 'SecondaryEffect';
      return this.note(name, odds, answer, this.isInVain(name));
    }
    switch (effect.id) {
      case 'par':
        return this.note('FullParalysis', odds, answer);
      case 'attract':
        return this.note('Infatuation', odds, answer);
      case 'confusion':
        return this.note('SelfHit', fraction(outOf - times, outOf), 1 - answer);
      case 'frz':
        return this.note('Thaw', odds, answer, holder.hp === 0, holder);
      case 'stall':
        return this.note('Protect', odds, answer, 'substitute' in holder.volatiles);
      case 'pursuit': // yes: the pursued counts as the faster, and loses its Destiny Bond
        return this.note('SpeedTie', odds, answer ^ holder.side.foe.n, !holder.volatiles.destinybond, p2.active[0]);
      case 'focusband':
        if (this.isLethal(holder)) this.note('FocusBand', odds, answer, false, holder);
        return;
    }
    throw new Error(`A chance with no name, in ${site} of ${effect.id}`);
  }

  private isInVain(name: string): boolean {
    const {activeMove: move, activePokemon: user, queue} = this.battle;
    const foe = user!.side.foe.active[0];
    if (name === 'Accuracy') return Boolean(move!.drain && foe.volatiles.substitute);
    if (name === 'KingsRock') return move!.id === 'bide' || !queue.willMove(foe); // Bide makes its own user flinch
    if (move!.id === 'thief') return Boolean(user!.item || !foe.item);
    return move!.secondary?.status === 'brn' && foe.status === 'frz'; // it thaws either way
  }

  private isLethal(target: Pokemon): boolean {
    const cause = this.battle.event.effect;
    const spared = cause.id === 'falseswipe' || 'endure' in target.volatiles;
    return cause.effectType === 'Move' && this.incomingDamage >= target.hp && !spared;
  }

  private noteRange(site: string, odds: string, value: number): void {
    const {effect, event, activeMove} = this.battle;
    if (site === 'getDamage') return this.note('Damage', odds, value);
    if (site === 'damageCallback') return this.note('Psywave', odds, value);
    if (site === 'tryMoveHit') return this.note('TripleKickHits', odds, value, true); // the first may be the last
    if (site === 'durationCallback') {
      const condition = activeMove!.volatileStatus ?? activeMove!.self!.volatileStatus!;
      return this.note(DURATIONS[condition], odds, value, ['disable', 'encore'].includes(condition)); // it may yet fail
    }
    switch (effect.id) {
      case 'spite':
        return this.note('SpitePp', odds, value, true); // it may yet fail
      case 'slp':
        return this.note('SleepTurns', odds, value, activeMove?.id === 'rest');
      case 'confusion':
        if (activeMove) return this.note('ConfusionTurns', odds, value);
        return this.note('FatigueTurns', odds, value, false, event.target as Pokemon);
    }
    throw new Error(`A range with no name, in ${site} of ${effect.id}`);
  }

  private noteBand(site: string, value: number): void {
    const move = this.battle.activeMove?.id;
    if (move === 'curse') return; // the number is thrown away
    if (move === 'magnitude') {
      return this.note('Magnitude', MAGNITUDE_WEIGHTS.join(':'), bandOf(MAGNITUDE_WEIGHTS, value));
    }
    if (move !== 'present') throw new Error(`A number with no name, in ${site} of ${move}`);
    this.note('Present', PRESENT_WEIGHTS.join(':'), bandOf(PRESENT_WEIGHTS, (value + 8) % 10), true); // it may yet miss
  }

  private notePick(site: string, items: readonly unknown[], index: number): void {
    const {id} = this.battle.effect;
    if (site === 'tryMoveHit') {
      const counts = [...new Set(items)];
      const weights = counts.map(count => items.filter(item => item === count).length);
      return this.note('MultiHits', weights.join(':'), counts.indexOf(items[index]), true); // the first may be the last
    }
    if (id === 'triattack') return this.note('TriAttack', `0..${items.length - 1}`, index, true); // before its chance
    const isRoar = site === 'getRandomSwitchable';
    if (!isRoar && !(id in PICKS)) throw new Error(`A pick with no name, in ${site} of ${id}`);
    const names = items.map(item => String(isRoar ? place(item as Pokemon) : ((item as {id?: string}).id ?? item)));
    const sorted = [...names].sort();
    this.note(isRoar ? 'Roar' : PICKS[id], sorted.join(), sorted.indexOf(names[index]));
  }
}
