// What the page and its worker say to each other.

import type { Failure, Request } from "../page/types";

export type Answer = { reply: unknown } | { failure: Failure };
export type Asking = { number: number; request: Request };
/** `supply` is the reason of a failure that a download will mend. */
export type ToWorker = Asking | { number: number; supply: string };
export type FromWorker = { number: number; answer: Answer } | { notice: string } | { hasRecords: true };
export type StoredFile = { shelf: string; name: string; text: string };
