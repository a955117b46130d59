// What crates/wasm gives the worker, which has each method's meaning. `scripts/site` writes bindings.js.

export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;

export class Oddsbox {
  constructor(paced: boolean);
  answer(request: string): string;
  catch_up(): void;
  due_in(): number | undefined;
  open_matches(): string[];
  set_in_use(ids: string[]): void;
  drop_unused_lists(ids: string[], chosen: string | undefined): string[];
  load(file: string): void;
  take_changes(): string;
  load_words(packed: Uint8Array): void;
  load_definitions(bytes: Uint8Array): void;
}
