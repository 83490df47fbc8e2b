// What every browser test uses: a real server on its own data folder, and people with a browser each.
//
//   scene("a pawn moves", async ({ person }) => {
//     const ana = await person();
//     await ana.start({ against: "here" });
//     await ana.play("e2e4");
//     await ana.sees("e4", "white-pawn");
//   });
//
// A scene fails on any console error. With TABULEIRO_SCREENSHOTS=DIR, each `audit` also saves a picture there.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./tools.js";
import { Person } from "./person.js";

export const PROGRAM =
  process.env.TABULEIRO_BIN ?? fileURLToPath(new URL("../../../../target/debug/tabuleiro", import.meta.url));
/** A name that is not loopback to the page, which therefore lacks the clipboard and crypto, as on a school's network. */
export const LAN_NAME = "tabuleiro.test";

let launched;
export function browser() {
  const args = ["--disable-gpu", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`, "--no-proxy-server"];
  return (launched ??= chromium.launch({ executablePath: findChromium(), args }));
}
after(async () => (await launched)?.close());

export class Server {
  folder = mkdtempSync(join(tmpdir(), "tabuleiro-"));
  port = 0;
  socketPort = 0;

  /** Starts, or starts again on the same ports. */
  async start(...flags) {
    await this.run(["serve", "--port", this.port, "--socket-port", this.socketPort, ...flags], /Ctrl-C/);
    this.socketPort = (await (await fetch(`${this.url}healthz`)).json()).socket_port;
  }

  /** Runs the program until it has printed something. */
  async run(words, ready, env = {}) {
    this.process = spawn(PROGRAM, [...words, "--data", this.folder, "--lang", "en"].map(String), {
      env: { ...process.env, ...env },
    });
    this.output = "";
    await new Promise((resolve, reject) => {
      const note = (text) => ready.test((this.output += text)) && resolve();
      this.process.stdout.on("data", note);
      this.process.stderr.on("data", note);
      this.process.on("close", () => reject(new Error(this.output))).on("error", reject);
    });
    [this.link, this.url, this.port] = /(http:\S+:(\d+)\/)#(?:owner=|arena\/)\w+/.exec(this.output);
  }

  async stop(signal = "SIGKILL") {
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

/** A test with a server. `person(options)` takes Playwright's context options, `at`, the address to open, and `before(page)`. */
export function scene(name, script) {
  test(name, { timeout: 240_000 }, async (context) => {
    const [server, people] = [new Server(), []];
    context.after(async () => {
      await Promise.all(people.map((each) => each.page.context().close()));
      await server.remove();
    });
    await server.start();
    const person = async ({ at = server.url, before, ...options } = {}) => {
      const usual = { viewport: { width: 1280, height: 760 }, locale: "en-GB" };
      const page = await (await (await browser()).newContext({ ...usual, ...options })).newPage();
      const newcomer = new Person(page);
      people.push(newcomer);
      await page.addInitScript(() => addEventListener("pointerdown", (event) => (window.lastPress = event), true));
      await before?.(page);
      await page.goto(at);
      await newcomer.waitFor("main > div");
      return newcomer;
    };
    await script({ server, person, note: (text) => context.diagnostic(text) });
    assert.deepEqual(
      people.flatMap((each) => each.errors),
      [],
    );
  });
}

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** What a browser logs by itself while the server is down. */
export const OUTAGE = /WebSocket connection|net::ERR_/;
