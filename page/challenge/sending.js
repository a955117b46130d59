// Makes a challenge's link, and hands it to the phone's share sheet or to be copied.

/** @import { Visit } from "../core/frame.js" */
import { addressOf, linkTo } from "../core/address.js";
import { ask } from "../core/api.js";
import { adviceOnLink, linkToCopy } from "../core/copy.js";
import { showDialog } from "../core/dialog.js";
import { button } from "../core/press.js";
import { messageOf } from "../core/problems.js";
import { el } from "../core/render.js";

const TITLE = "Challenge a friend";
const FROM_SITE = "Your friend needs nothing but the link, and sees your game only after playing their own.";
const FROM_SITE_IN_REPLY = "The link shows your friend the two games side by side.";
const FROM_SERVER =
  "Your friend needs Oddsbox, on a website or their own computer, and pastes this code into “Play a challenge”. " +
  "This page's address is the key to your records, so it is left out.";

/** @type {(visit: Pick<Visit, "id" | "hello" | "signal">, round?: number) => Promise<unknown>} */
export async function sendChallenge({ id, hello, signal }, round) {
  let made;
  try {
    made = await ask({ ask: "make-challenge", id, round: round ?? null }, signal);
  } catch (error) {
    return signal.aborted || showDialog(TITLE, () => el("p", {}, messageOf(error)));
  }

  const { code, message, is_answer } = made;
  const url = linkTo(addressOf(`challenge/${code}`));
  const link = { text: hello.has_server ? code : url };
  const shared = hello.has_server ? { text: `${message}\n${code}` } : { text: message, url };

  // Closing the share sheet counts as a failure, and the link is still there to copy.
  const share = () => navigator.share(shared).catch(() => {});
  const advice = hello.has_server ? FROM_SERVER : adviceOnLink(is_answer ? FROM_SITE_IN_REPLY : FROM_SITE);
  return showDialog(is_answer ? "Send your result" : TITLE, () => [
    el("p", {}, message),
    "share" in navigator && button("Send it…", share, { class: "primary" }),
    linkToCopy(link),
    el("p", { class: "muted" }, advice),
  ]);
}
