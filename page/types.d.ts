// The server's answers, as far as the page reads them. docs/formats.md describes the events.

export type Caller = { role: "host" } | { role: "guest"; id: string; seat: number };

export interface Field {
  name: string;
  label: string;
  help: string;
  value: string;
  choices: string[];
  free: boolean;
}

export interface Prompt {
  ask: "roll" | "tiles" | "again" | "ready" | "rack" | "word";
  player: string;
  seat: number;
  dice_allowed?: number[];
  total?: number;
  moves?: number[][];
  size?: number;
}

export interface GameEvent {
  type: string;
  player?: string;
  dice?: number[];
  tiles?: number[];
  score?: number;
  word?: string;
  message?: string;
  timed_out?: boolean;
}

export interface BoxBoard {
  tiles: number[];
  open: number[];
  dice: number[];
  player: string | null;
  to_beat: number | null;
  ante_cents: number;
  round: { round: number; pot_cents: number; winners: string[] };
  seats: { name: string; score: number | null; wins: number; winnings_cents: number; chance: number | null }[];
}

export interface Play {
  player: string;
  letters: string;
  score?: number;
  missed?: { word: string; points: number }[];
}

export interface QuackeyBoard {
  round: number;
  play: Play | null;
  review: Play | null;
  columns: { length: number; words: string[]; room: number; points: number }[];
  score: number;
  minimum: number | null;
  left_ms: number | null;
  running: boolean;
  seats: { name: string; total: number; last_score: number | null; vulnerable: boolean }[];
}

export interface State<Board = unknown> {
  version: number;
  seen: number;
  events: GameEvent[];
  invited: number[];
  warning: string | null;
  view: {
    seed?: string;
    settings: { game: "box" | "quackey"; players: string[]; real_dice: boolean; seconds?: number | null };
    prompt: Prompt | null;
    last_entry: number | null;
    winners: string[] | null;
    board: Board;
  };
  words: {
    title: string;
    rules: string;
    how_to_play: string[];
    clock: string | null;
    result: string | null;
    coach: string[];
    victory: string | null;
    can_drop: boolean;
  };
}

/** What a game's view may do at its match. */
export interface Seat {
  id: string;
  /** The prompt, if it is this browser's to answer. */
  asked(): Prompt | null;
  /** The guest's seat, or null for the host. */
  guest: number | null;
  send(action: Record<string, unknown>): Promise<void>;
  signal: AbortSignal;
  /** Shows why a move was refused. */
  problem: HTMLElement;
  /** Shows only while there is an entry that this browser may take back. */
  undo: HTMLElement;
}

export interface GameView<Board> {
  element: HTMLElement;
  update(state: State<Board>): void;
}

export interface Listing {
  matches: { id: string; title: string; date: string; players: string[]; result: string; finished: boolean }[];
  warnings: string[];
}

export interface TrendPoint {
  skill: number;
  luck?: number;
}

export interface PlayerStats {
  name: string;
  figures: { box: { rounds: number; trend: TrendPoint[] }; quackey: { plays: number; trend: TrendPoint[] } };
  words: { box: string[]; quackey: string[] };
}

export interface World {
  name: string;
  size: [number, number];
  warnings: string[];
  cities: { name: string; at: [number, number]; roads: number[] }[];
}

export interface Frame {
  turn: number;
  /** Number, city and team. */
  aliens: [number, number, number | null][];
  fallen: number[];
  lines: string[];
  last: boolean;
}
