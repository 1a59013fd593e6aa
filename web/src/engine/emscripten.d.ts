// What Emscripten writes into web/build.
declare module '*/build/thickclub.js' {
  export default function create(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Record<import('./calls').CallName, (request: string, bytes: Uint8Array | string) => string>>;
}
