import {execFileSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const PROGRAM = process.env.THICKCLUB ?? `${ROOT}build/release/thickclub`;

/** What the program prints, given `input` on its standard input. Throws if it fails. */
export function thickclub(args: string[], input = ''): string {
  return execFileSync(PROGRAM, args, {input, encoding: 'utf8', maxBuffer: 1 << 30, stdio: 'pipe'});
}
