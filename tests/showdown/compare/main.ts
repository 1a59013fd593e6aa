// The command behind scripts/compare-showdown.
import {parseArgs} from 'node:util';

import {firstOtherLine} from '../protocol/lines.ts';
import {firstDifference, record, type Recording, replay, type Replay} from './compare.ts';

const USAGE = 'usage: scripts/compare-showdown BATTLES SEED [--any] [--lines] [--from NUMBER] [--verbose]';
const BATCH = 25; // battles a run of the driver
const PROGRESS = 500; // battles a line on standard error

function usage(): never {
  console.error(USAGE);
  process.exit(2);
}

function readArguments(): {battles: number; seed: number; from: number; any: boolean; lines: boolean; verbose: boolean} {
  const flag = {type: 'boolean'} as const;
  const options = {any: flag, lines: flag, verbose: flag, from: {type: 'string', default: '0'}} as const;
  try {
    const {values, positionals} = parseArgs({options, allowPositionals: true});
    const numbers = [...positionals, values.from];
    if (numbers.length !== 3 || !numbers.every(text => /^\d{1,9}$/.test(text))) usage();
    const [battles, seed, from] = numbers.map(Number);
    return {battles, seed, from, any: values.any ?? false, lines: values.lines ?? false, verbose: values.verbose ?? false};
  } catch {
    usage();
  }
}

function printLines(title: string, lines: string[]): void {
  console.log([title, ...lines].join('\n    '));
}

function printStep(recording: Recording, ours: Replay, step: number): void {
  const {choices, rolls} = recording.steps[step];
  printLines('  Before:', recording.standings[step - 1]?.facts ?? []);
  printLines(`  Rolls after ${choices.join(' and ')}:`, rolls.map(roll => `${roll.question} = ${roll.answer}`));
  printLines('  Showdown:', recording.standings[step].log);
  printLines('  We:', ours[step]?.log ?? []);
}

const {battles, seed, from, any, lines, verbose} = readArguments();
let failed = 0;
let steps = 0;
for (let done = 0; done < battles; done += BATCH) {
  const numbers = Array.from({length: Math.min(BATCH, battles - done)}, (_, i) => from + done + i);
  const recordings = numbers.map(number => record(seed, number, any));
  replay(recordings).forEach((ours, i) => {
    steps += recordings[i].steps.length;
    const difference = firstDifference(recordings[i], ours) ?? (lines ? firstOtherLine(recordings[i], ours) : undefined);
    if (!difference) return;
    failed++;
    printLines(`Battle ${numbers[i]} differs at step ${difference.step}:`, difference.lines);
    if (verbose) printStep(recordings[i], ours, difference.step);
  });
  const played = done + numbers.length;
  if (played % PROGRESS === 0 && played < battles) console.error(`${played} of ${battles}, ${failed} failed`);
}
console.log(`${steps} steps`);
console.log(`${battles - failed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
