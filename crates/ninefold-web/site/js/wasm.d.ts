// What the build writes for each module.

declare module 'wasm/*.js' {
  export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  export function call(name: string, body: Uint8Array): Uint8Array;
}

declare module '*.wasm?url' {
  const url: string;
  export default url;
}
