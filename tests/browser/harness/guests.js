// How a host brings a guest to a seat.

import { PHONE } from "./browser.js";
import { answer, button, dialog, press } from "./player.js";

export async function showInvitation(host, name) {
  await press(button(host, "Invite"));
  await press(button(dialog(host), name));
  return dialog(host).getByRole("textbox", { name: "The link" }).inputValue();
}

export async function seatGuest(room, host, name, device = PHONE) {
  const url = await showInvitation(host, name);
  await answer(host, "Close");
  return room.visit(device, { url });
}
