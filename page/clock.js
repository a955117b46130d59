// The clock of a play of Quackey.

/** @import { Seat } from "./seat.js" */
/** @import { Clock } from "./types" */
import { el, say } from "./dom.js";

const TICK_MS = 100;
const LOW_SHARE = 0.2;

/**
 * @param {Seat} seat
 * @param {() => Clock | null | undefined} current
 * @param {(leftMs: number) => void} onTick
 */
export function clockView(seat, current, onTick) {
  const time = el("span");
  const bar = el("span", { class: "left" });
  const element = el("div", { class: "clock", role: "timer", "aria-label": "Time left" }, time, bar);

  /** @param {Clock} clock */
  function leftMs(clock) {
    const spent = clock.is_running ? performance.now() - seat.receivedAt : 0;
    return Math.max(0, clock.left_ms - spent);
  }

  function draw() {
    const clock = current();
    element.classList.toggle("off", !clock);
    if (!clock) return;

    const left = leftMs(clock);
    const seconds = Math.ceil(left / 1000);
    say(time, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    bar.style.setProperty("--left", `${(100 * left) / clock.full_ms}%`);
    element.classList.toggle("low", left < LOW_SHARE * clock.full_ms);
  }

  function tick() {
    draw();
    const clock = current();
    if (clock?.is_running) onTick(leftMs(clock));
  }

  const ticking = setInterval(tick, TICK_MS);
  seat.signal.addEventListener("abort", () => clearInterval(ticking));
  return { element, draw };
}
