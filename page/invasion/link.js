// A link to the invasion as it is now.

/** @import { Viewer } from "./state.js" */
import { shareLink } from "../core/copy.js";
import { showDialog } from "../core/dialog.js";
import { el } from "../core/render.js";
import { keepMoment, moveTo } from "./state.js";

/** @param {Viewer} viewer */
export function share(viewer) {
  const { fields, story, visit } = viewer;
  const title = "A link to this moment";
  if (fields.upload) {
    const what = story.effect ? "your rules, the roads that you cut" : "your rules";
    const advice = `Only this tab has your map. Send a friend its file, ${what} and the seed ${story.seed}.`;
    return showDialog(title, () => el("p", {}, advice));
  }

  if (viewer.isPlaying) moveTo(viewer, Math.ceil(viewer.time));
  keepMoment(viewer);
  const about = `This opens the invasion at this turn, with your rules${story.effect ? " and your cuts" : ""}.`;
  return shareLink({ title, about, address: location.hash }, visit.hello.has_server);
}
