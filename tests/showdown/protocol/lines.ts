// Compares our lines with Showdown's, but for what docs/protocol.md lists as different.
import type {Recording, Replay} from '../compare/compare.ts';

/** Without the time, and without the lines in which Showdown explains itself. */
export function comparable(lines: string[]): string[] {
  return lines.filter(line => !/^\|(t:|-hint|debug)\|/.test(line));
}

/** The first step whose lines or requests differ, and the first of them that does. */
export function firstOtherLine(recording: Recording, replay: Replay): {step: number; lines: string[]} | undefined {
  for (const [step, {log}] of recording.standings.entries()) {
    const [theirs, ours] = [comparable(log), comparable(replay[step]?.log ?? [])];
    const at = [...theirs, undefined].findIndex((line, i) => line !== ours[i]);
    if (at >= 0) return {step, lines: [`Showdown: ${theirs[at]}`, `we:       ${ours[at]}`]};
  }
  return undefined;
}
