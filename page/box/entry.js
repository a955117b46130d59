// What a player has picked at the box and not yet sent: tiles, or the faces of real dice.

/** @import { Question } from "../types" */

export class BoxEntry {
  /** @type {number[]} */
  picked = [];
  /** Whether the last key was a 1, which may be the start of 10, 11 or 12. */
  #afterOne = false;

  /**
   * @param {Question} question
   * @param {number[]} open
   */
  constructor(question, open) {
    this.question = question;
    this.open = open;
    this.isForced = question.kind === "tiles" && question.moves.length === 1;
    if (question.kind === "tiles" && this.isForced) this.picked = [...question.moves[0].tiles];
  }

  get sum() {
    return this.picked.reduce((sum, number) => sum + number, 0);
  }

  /** The legal move that the picked tiles make, if any. */
  get move() {
    const moves = this.question.kind === "tiles" ? this.question.moves : [];
    const isPicked = (/** @type {number} */ tile) => this.picked.includes(tile);
    return moves.find(({ tiles }) => tiles.length === this.picked.length && tiles.every(isPicked));
  }

  /** @param {number} tile */
  toggleTile(tile) {
    this.#afterOne = false;
    if (this.question.kind !== "tiles" || this.isForced || !this.open.includes(tile)) return;
    const wasPicked = this.picked.includes(tile);
    this.picked = wasPicked ? this.picked.filter((other) => other !== tile) : [...this.picked, tile];
  }

  /**
   * One face too many starts the roll again.
   * @param {number} face
   */
  addFace(face) {
    if (this.question.kind !== "faces") return;
    const isFull = this.picked.length >= Math.max(...this.question.dice);
    this.picked = isFull ? [face] : [...this.picked, face];
  }

  /** @param {number} digit */
  typeTile(digit) {
    const teen = 10 + digit;
    const isTeen = this.question.kind === "tiles" && teen <= this.question.total && this.open.includes(teen);
    if (this.#afterOne && isTeen) {
      // The 1 was only a first digit, so what it did is undone.
      this.toggleTile(1);
      this.toggleTile(teen);
      return;
    }
    this.toggleTile(digit);
    this.#afterOne = digit === 1;
  }

  endNumber() {
    this.#afterOne = false;
  }

  takeBack() {
    this.#afterOne = false;
    if (!this.isForced) this.picked = this.picked.slice(0, -1);
  }
}
