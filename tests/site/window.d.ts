// What the tests and the benchmark leave on a page, to read it back later.

interface Window {
  testClock: { skip(milliseconds: number): void; hold(): void; release(): void };
  reads: number;
  finishWriting(): void;
  timesPrompted: number;
  timesAsked: number;
  times: Promise<{ opened: number; rolled: number }>;
}
