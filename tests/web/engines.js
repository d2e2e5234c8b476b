// Drives Firefox through its own Marionette, and WebKit through WebKitWebDriver. Both take
// WebDriver's commands, so each gives the same `send(command, parameters)`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";

import { until } from "./browser.js";

/** Runs programs in a home folder of their own, and ends them with all that they started. */
export class Programs {
  #children = [];
  output = "";

  constructor(home) {
    this.home = home;
  }

  start(command, env = {}) {
    const child = spawn(command[0], command.slice(1), {
      env: { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, ...env },
      detached: true,
    });
    child.stderr.on("data", (text) => (this.output += text));
    child.stdout.resume();
    child.on("error", (error) => (this.output += error.message));
    this.#children.unshift(child);
    return child;
  }

  async stop() {
    for (const child of this.#children) {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) continue;
      const lastResort = setTimeout(() => process.kill(-child.pid, "SIGKILL"), 5000);
      process.kill(-child.pid, "SIGTERM");
      await once(child, "exit");
      clearTimeout(lastResort);
    }
  }
}

function readOrNothing(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** Marionette's messages are "LENGTH:JSON". */
async function* messagesFrom(socket) {
  let unread = Buffer.alloc(0);
  for await (const piece of socket) {
    unread = Buffer.concat([unread, piece]);
    for (let start; (start = unread.indexOf(":") + 1) > 0;) {
      const end = start + Number(unread.subarray(0, start - 1));
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(start, end));
      unread = unread.subarray(end);
    }
  }
}

export async function startFirefox(programs) {
  const { home } = programs;
  // Any free port; and all that Firefox itself would ask of other hosts goes nowhere.
  const preferences = {
    "marionette.port": 0,
    "network.dns.disabled": true,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
  };
  const lines = Object.entries(preferences).map(([name, is]) => `user_pref("${name}", ${is});\n`);
  writeFileSync(`${home}/user.js`, lines.join(""));
  programs.start(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]);
  const port = () => Number(readOrNothing(`${home}/MarionetteActivePort`));
  await until(port, "Firefox");
  const socket = connect(port(), "127.0.0.1").unref();
  const messages = messagesFrom(socket);
  await messages.next(); // its greeting
  async function send(command, parameters = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.ref().write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    socket.unref();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession");
  return send;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(programs) {
  const screen = programs.start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
  let display = "";
  screen.stdout.on("data", (text) => (display += text));
  await until(() => display.endsWith("\n"), "Xvfb");
  const port = await freePort();
  programs.start(["WebKitWebDriver", `--port=${port}`], {
    DISPLAY: `:${display.trim()}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1", // which would need OpenGL
    NO_AT_BRIDGE: "1",
  });
  async function ask(path, body) {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => ask("status").catch(() => false), "WebKitWebDriver");
  const { sessionId } = await ask("session", { capabilities: {} });
  return (command, parameters = {}) => {
    const path = {
      Navigate: "url",
      ExecuteScript: "execute/sync",
      PerformActions: "actions",
      ElementSendKeys: `element/${parameters.id}/value`,
      SwitchToFrame: "frame",
      TakeScreenshot: "screenshot",
    }[command];
    return ask(`session/${sessionId}/${path}`, path === "screenshot" ? undefined : parameters);
  };
}
