// The requests and replies of the calls in ../../binding. Where the command line prints the same thing with --json, the
// shape is the same, less the fields that the page does not use.

export type Mode =
  'little-cup' | 'poke-cup' | 'prime-cup' | 'challenge-cup' | 'johto-castle' | 'kanto-castle' | 'rival' | 'academy';
export type View = 'cup' | 'opponent' | 'plan' | 'practise' | 'sheet';
export type Interval = [low: number, high: number];

export interface Cup {
  id: string;
  name: string;
  mode: Mode;
  round: number | null;
  rental_pool: string | null;
  rules: string[];
}

export interface Catalogue {
  cups: Cup[];
  berries: string[];
  types: Record<string, string[]>;
  max_file_bytes: number;
}

/** The id stands for a rental's species, or for all that there is to know of one's own Pokémon. */
export interface Member {
  id: string;
  item: string | null;
}

export interface Setup {
  cup: string;
  team: Member[];
  /** Challenge Cup: the ids of the species that each opponent has shown, by its order. */
  versus: Record<number, string[]>;
}

export interface Meeting extends Setup {
  foe: number;
}

export interface Address extends Meeting {
  view: View;
}

export type Stats = Record<'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe', number>;

export interface Move {
  name: string;
  type: string;
}

export interface Details {
  species: string;
  level: number;
  item: string | null;
  stats: Stats;
  /** 0 if only the species is known. */
  total: number;
  moves: Move[];
}

export interface Card extends Details, Member {
  own: boolean;
  nickname: string;
  fault: string | null;
}

export interface Roster {
  name: string;
  notes: string[];
  members: Member[];
}

export interface Odds {
  /** Likeliest first, each with its lead first. */
  outcomes: { names: string[]; p: number }[];
  pokemon: { species: string; level: number; brought: number; leads: number }[];
  /** Only where the odds are estimated. */
  samples?: number;
}

export interface Fight {
  id: string;
  name: string;
  order: number;
  six: string[];
  template?: string;
  ready?: true;
  fault?: string;
  prediction?: Odds;
}

export interface Reasons extends Odds {
  player: string[];
  matchups: number[][] | null;
  totals: number[] | null;
  glitches: string[];
  ranking: { trio: number[]; sum: number; score: number; overflows: boolean; p: number }[];
}

export interface Explanation {
  quirks: string[];
  theirs: Details[];
  yours: Details[];
  prediction?: Reasons;
}

export interface Score {
  win_chance: number;
  interval: Interval;
  flawless_chance: number;
  turns: number;
  battles: number;
}

/** Three of the user's team, lead first. */
export interface RatedTrio extends Score {
  trio: string[];
  slots: number[];
}

export interface Advice {
  battles: number;
  /** Best first. */
  trios: RatedTrio[];
  threats: { species: string; knockouts: number; win_chance_if_brought: number }[];
  openings: { lead: string; chance: number; best: string }[];
}

export interface Route {
  clear_chance: number;
  interval: Interval;
  markdown: string;
}

export interface Rolls {
  least: number;
  greatest: number;
  least_share: number;
  greatest_share: number;
}

export interface DamageReport {
  move: string;
  hit_chance: number;
  normal: Rolls | null;
  /** After one use, two uses, and so on. */
  knockout: number[];
}

export interface Seen {
  species: string;
  level: number;
  hp: number;
  max_hp: number;
  status: string;
}

export interface SeenSide {
  party_size: number;
  /** Of the opponent's, only those that have appeared. */
  party: Seen[];
  /** `member` counts from 1. */
  active: { member: number; stages: Record<string, number>; volatiles: Record<string, unknown> };
  spikes: boolean;
  reflect: number;
  light_screen: number;
  safeguard: number;
}

/** A move, a switch to a member of the party, or with neither, the only thing left to do. */
export interface Option {
  choice: string;
  move?: Move;
  pp?: number;
  member?: number;
}

export interface Bout {
  slots: number[];
  seed: number;
  choices: string[];
}

export interface Battle {
  view: { turn: number; phase: string; weather: string; own: SeenSide; foe: SeenSide };
  names: [own: string, foe: string];
  log: string[];
  /** Empty once the battle is over. */
  menu: Option[];
  hint: string;
}

export type Wish = 'avoid' | 'want' | 'lead';

export interface JobRequest extends Record<Wish, string[]> {
  aim: 'plan' | 'steer';
  cup: string;
  keep: Member[];
  own: Member[];
  ban: string[];
  seconds: number;
}

export interface Proposal {
  team: Member[];
  chance: number;
  /** Missing where the chance is exact. */
  interval?: Interval;
}

export interface JobState {
  progress: number;
  summary: string[];
  proposals: Proposal[];
}

type Call<In, Out> = [In, Out];

interface Calls {
  catalogue: Call<object, Catalogue>;
  offer: Call<{ cup: string }, Member[]>;
  cards: Call<{ cup: string; members: Member[]; is_team: boolean }, Card[]>;
  search: Call<{ cup: string; members: Member[]; query: string }, number[]>;
  readFile: Call<{ name: string }, Roster[]>;
  readLink: Call<{ text: string }, Address>;
  writeLink: Call<Address, string>;
  overview: Call<Setup, { fault: string | null; fights: Fight[] }>;
  explain: Call<Meeting, Explanation>;
  forecast: Call<Meeting, Odds>;
  advise: Call<Meeting & { is_rough: boolean }, Advice>;
  damage: Call<Meeting & { yours: number; theirs: number }, [dealt: DamageReport[], taken: DamageReport[]]>;
  route: Call<Setup & { picks: RatedTrio[] }, Route>;
  practise: Call<Meeting & Bout, Battle>;
  startJob: Call<JobRequest, null>;
  nextShards: Call<{ most: number }, string[]>;
  runShard: Call<{ job: string; shard: string }, string>;
  addShard: Call<{ result: string }, boolean>;
  jobState: Call<object, JobState>;
}

export type CallName = keyof Calls;
export type Request<Name extends CallName> = Calls[Name][0];
export type Reply<Name extends CallName> = Calls[Name][1];
