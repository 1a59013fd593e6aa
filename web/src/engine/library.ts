// The page's own instance, for calls that take a few milliseconds at most. Longer ones go to ./pool.
import address from '../../build/thickclub.wasm?url';
import { instantiate } from './module';

export const code = await WebAssembly.compileStreaming(fetch(address));
export const call = await instantiate(code);
export const catalogue = call('catalogue', {});
