// How a Pokémon looks on the page: its types' colours stand in for a picture.
import { Component, type JSX } from 'preact';
import type { Details, Move, Stats } from '../engine/calls';
import { catalogue } from '../engine/library';

export const statLabels: Record<keyof Stats, string> = {
  hp: 'HP',
  atk: 'Atk',
  def: 'Def',
  spa: 'SpA',
  spd: 'SpD',
  spe: 'Spe',
};
export const statKeys = Object.keys(statLabels) as (keyof Stats)[];

function typesOf(species: string): string[] {
  return catalogue.types[species] ?? [];
}

export function colours(...types: string[]): Record<string, string> {
  const [first, second = first] = types.map((type) => `var(--${type === '???' ? 'Unknown' : type})`);
  return { '--type': first ?? '', '--second': second ?? '' };
}

export function Gem({ species, large }: { species: string; large?: boolean }): JSX.Element {
  return (
    <span class={large ? 'gem large' : 'gem'} style={colours(...typesOf(species))} aria-hidden="true">
      {large && species.slice(0, 2)}
    </span>
  );
}

// A cup shows over a hundred of these, so each is a single element, and is left alone while its species stays.
export class Name extends Component<{ species: string }> {
  override shouldComponentUpdate({ species }: { species: string }): boolean {
    return species !== this.props.species;
  }

  render({ species }: { species: string }): JSX.Element {
    return (
      <span class="name" style={colours(...typesOf(species))}>
        {species}
      </span>
    );
  }
}

/** The first is the lead. */
export function Trio({ names }: { names: string[] }): JSX.Element {
  return (
    <span class="trio">
      {names.map((species, place) => (
        <Name key={place} species={species} />
      ))}
    </span>
  );
}

export function Types({ species }: { species: string }): JSX.Element {
  return (
    <span class="types">
      {typesOf(species).map((type) => (
        <span key={type} class="type" style={colours(type)}>
          {type}
        </span>
      ))}
    </span>
  );
}

export function MoveName({ move: { name, type } }: { move: Move }): JSX.Element {
  return (
    <span class="move" style={colours(type)} title={type}>
      {name}
    </span>
  );
}

export function Moves({ moves }: { moves: Move[] }): JSX.Element {
  return (
    <span class="moves">
      {moves.map((move, slot) => (
        <MoveName key={slot} move={move} />
      ))}
    </span>
  );
}

export function StatRow({ pokemon }: { pokemon: Details }): JSX.Element | null {
  if (pokemon.total === 0) return null;
  return (
    <span class="stats">
      {statKeys.map((key) => (
        <span key={key}>
          <small>{statLabels[key]}</small> {pokemon.stats[key]}
        </span>
      ))}
    </span>
  );
}
