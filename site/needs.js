// What must be loaded from storage before the app is asked. The app takes a file that it lacks for one that does
// not exist, so a request that is not named here gets everything.

/** @import { Request } from "../page/types" */

const NEED_NOTHING = ["hello", "keep-list", "invasion", "invasion-turns", "invasion-odds", "leave"];
const NEED_NO_LIST = ["home", "history", "stats", "card", "players", "choose-player", "rename-player", "welcome"];

/**
 * @param {Request} request
 * @param {boolean} isSeated Whether this tab already has the match that the request plays.
 */
export function needsOf(request, isSeated) {
  if (NEED_NOTHING.includes(request.ask) || (isSeated && !looksBeyondMatch(request))) {
    return { records: false, lists: false };
  }
  if (request.ask === "setup" || request.ask === "start") return { records: false, lists: request.game === "quackey" };
  return { records: true, lists: !NEED_NO_LIST.includes(request.ask) };
}

/**
 * Before it shows a match or a rack, the app looks at who is playing and at the other plays of a daily.
 * @param {Request} request
 */
function looksBeyondMatch(request) {
  if (request.ask === "watch") return request.version === null;
  return request.ask === "move" && request.order.action?.do === "ready";
}
