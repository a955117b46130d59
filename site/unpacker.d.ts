// What crates/wasm/src/bin/unpack.rs gives the worker. `scripts/site` writes unpacker.js.

export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
