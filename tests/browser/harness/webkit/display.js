// An X server with a touchscreen and no monitor. WebKitGTK's driver turns a touch into a click, so fingers come from here.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

const [WIDTH, HEIGHT] = [1400, 1050];

// The numbers and the layouts are those of Xorg's xf86-input-inputtest-protocol.h, and of XI2.
const [GREETING, TOUCH] = [0, 6];
const [FINGER_DOWN, FINGER_UP] = [18, 20];
const LONGEST_AXIS = 0xffff;

function configuration(socket) {
  return `
    Section "ServerFlags"
      Option "AutoAddDevices" "false"
    EndSection
    Section "Device"
      Identifier "card"
      Driver "dummy"
      VideoRam 16384
    EndSection
    Section "Monitor"
      Identifier "monitor"
      HorizSync 5-200
      VertRefresh 5-200
    EndSection
    Section "Screen"
      Identifier "screen"
      Device "card"
      Monitor "monitor"
      SubSection "Display"
        Modes "${WIDTH}x${HEIGHT}"
      EndSubSection
    EndSection
    Section "InputDevice"
      Identifier "touchscreen"
      Driver "inputtest"
      Option "DeviceType" "Touch"
      Option "SocketPath" "${socket}"
    EndSection
    Section "ServerLayout"
      Identifier "layout"
      Screen "screen"
      InputDevice "touchscreen"
    EndSection
  `;
}

function message(type, length) {
  const bytes = Buffer.alloc(length);
  bytes.writeUInt32LE(length, 0);
  bytes.writeUInt32LE(type, 4);
  return bytes;
}

function greeting() {
  const [major, minor] = [1, 1];
  const bytes = message(GREETING, 12);
  bytes.writeUInt16LE(major, 8);
  bytes.writeUInt16LE(minor, 10);
  return bytes;
}

function touch(phase, x, y) {
  const [finger, firstTwoAxes] = [1, 0b11];
  const bytes = message(TOUCH, 1056);
  bytes.writeUInt32LE(finger, 8);
  bytes.writeUInt32LE(phase, 12);
  bytes.writeUInt8(firstTwoAxes, 20);
  bytes.writeDoubleLE((x / WIDTH) * LONGEST_AXIS, 32);
  bytes.writeDoubleLE((y / HEIGHT) * LONGEST_AXIS, 40);
  return bytes;
}

/** It keeps its files in `folder`, and needs root. */
export async function openDisplay(folder) {
  const [config, socket, log] = ["xorg.conf", "touchscreen", "xorg.log"].map((name) => join(folder, name));
  writeFileSync(config, configuration(socket));

  const flags = ["-config", config, "-logfile", log, "-displayfd", "1", "-noreset", "-nolisten", "tcp"];
  const server = spawn("Xorg", flags, { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  const { value: number } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (number === undefined) throw new Error(`Xorg ended at once: see ${log}`);

  const touchscreen = connect(socket);
  touchscreen.write(greeting());
  await once(touchscreen, "data");

  return {
    name: `:${number}`,
    tap(x, y) {
      touchscreen.write(touch(FINGER_DOWN, x, y));
      touchscreen.write(touch(FINGER_UP, x, y));
    },
    async close() {
      touchscreen.destroy();
      // Unlike SIGKILL, this lets it remove its socket.
      server.kill();
      await once(server, "exit");
    },
  };
}
