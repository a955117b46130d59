// What the page and its worker say to each other.

import type { Failure, Request } from "../page/types";

export type Answer = { reply: unknown } | { failure: Failure };
export type ToWorker = { number: number; request: Request };
export type FromWorker = { number: number; answer: Answer } | { notice: string };
export type StoredFile = { shelf: string; name: string; text: string };
