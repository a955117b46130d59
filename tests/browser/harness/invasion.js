// What a player does and sees in the invasion's viewer.

import { takeAMoment } from "./clock.js";
import { see } from "./player.js";

export function dragTo(page, turn) {
  return page.getByRole("slider", { name: "Turn" }).fill(String(turn));
}

export async function upload(page, name, text) {
  await page.getByLabel("A map of your own").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await see(page, name);
}

/** A new size asks for a painting, which comes a frame later. */
async function paintedMap(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  return page.locator(".map");
}

export async function paintedPicture(page) {
  return (await paintedMap(page)).evaluate((canvas) => canvas.toDataURL());
}

/** How many of the map's pixels have this colour. */
export async function countPixels(page, colour) {
  return (await paintedMap(page)).evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    const packed = ((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0;
    return pixels.filter((pixel) => pixel === packed).length;
  }, colour);
}

/** Taps a place on the whole map of a grid that has this many columns and rows. */
export async function tapMap(page, [columns, rows], [column, row]) {
  const { width, height } = await page.locator(".map").boundingBox();
  const position = { x: (width * (column + 0.65)) / (columns + 0.3), y: (height * (row + 0.65)) / (rows + 0.3) };
  await takeAMoment(page);
  await page.locator(".map").tap({ position });
}
