// What wasm-bindgen makes of ../src. The site has its `kingme.js` in this file's place.

import type { Searches } from "./searches.js";

export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function initSync(source: { module: WebAssembly.Module }): unknown;

export class Storage {
  static inFiles(folder: string): Promise<Storage>;
  static inMemory(image: Uint8Array, keep: (image: Uint8Array) => void): Storage;
  free(): void;
}

export class App {
  static start(storage: Storage, searches: Searches, site: string): Promise<App>;
  fetch(method: string, path: string, body: Uint8Array, abandoned: Promise<unknown>): Promise<Answer | undefined>;
  dial(path: string, hear: (message?: string) => void): Mouthpiece;
}

export class Answer {
  status: number;
  kind?: string;
  disposition?: string;
  body: Uint8Array<ArrayBuffer>;
  free(): void;
}

export class Mouthpiece {
  say(message: string): void;
  free(): void;
}

export class Searcher {
  static create(): Searcher;
  static bench(depth: number): BigUint64Array;
  expect(rules: string): void;
  receive(rules: string, bundle: Uint8Array): boolean;
  carryOut(order: string): string | undefined;
}
