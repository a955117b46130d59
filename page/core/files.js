// Files that come from the player's device, and go to it.

const DOWNLOAD_BEGINS_MS = 60_000;

/** @param {HTMLInputElement} chooser It is emptied, so that the same file can be chosen again once it is mended. */
export function takeFile(chooser) {
  const file = chooser.files?.[0];
  chooser.value = "";
  return file;
}

/** @type {(file: File) => Promise<string>} Unlike File.text, this reads UTF-16 too. */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(new Error(`${file.name} cannot be read.`)));
    reader.readAsText(file);
  });
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_BEGINS_MS);
}
