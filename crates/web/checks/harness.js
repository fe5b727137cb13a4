// The built site on localhost, in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SITE = fileURLToPath(new URL("../dist", import.meta.url));
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
/** Only so that a check which fails does not hang. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** Serves the site as the plainest host would: with no header but a type, and none for WebAssembly. */
export async function openSite() {
  const server = createServer(async (request, response) => {
    const name = basename(request.url) || "index.html";
    const contents = await readFile(join(SITE, name)).catch(() => null);
    response.writeHead(contents ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(contents);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const address = `http://127.0.0.1:${server.address().port}/`;
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  return {
    address,
    folder,
    /** A user with nothing kept yet. */
    async newUser(options = {}) {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      return { context, open: (hash = "") => Tab.open(context, address + hash) };
    },
    /** Runs one of the desktop's programs, piped, in the folder. */
    desktop(program, flags, input = "") {
      const env = { ...process.env, XDG_DATA_HOME: folder };
      return execFileSync(join(process.env.PARLOR_PROGRAMS, program), flags, { cwd: folder, env, input }).toString();
    },
    async close() {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

class Tab {
  static async open(context, address) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.on("dialog", (dialog) => dialog.accept());
    await tab.page.goto(address);
    await tab.page.waitForSelector("#games button");
    return tab;
  }

  text(id = "screen-text") {
    return this.page.locator(`#${id}`).textContent();
  }

  /** Waits for a pattern on the screen or in another element, and gives the match. */
  async sees(pattern, id = "screen-text") {
    const matches = ([wanted, id]) => wanted.exec(document.getElementById(id).textContent)?.[0];
    try {
      return await (await this.page.waitForFunction(matches, [pattern, id])).jsonValue();
    } catch (cause) {
      throw new Error(`${pattern} is not in:\n${await this.text(id)}`, { cause });
    }
  }

  async enter(...lines) {
    for (const line of lines) await this.page.keyboard.type(`${line}\n`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name) {
    return this.page.getByRole("button", { name }).first();
  }

  /** Where some text is on a game's table, in the page's pixels. */
  async pointOf(text) {
    const lines = (await this.text()).split("\n").slice(0, -1);
    const row = lines.findIndex((line) => line.includes(text));
    const box = await this.page.locator("#screen").boundingBox();
    const columns = Math.max(...lines.map((line) => line.length)) + 1;
    const column = lines[row].indexOf(text) + 1;
    return [box.x + ((column + 0.5) * box.width) / columns, box.y + ((row + 0.5) * box.height) / lines.length];
  }

  /** Adds files by name, and gives what the page says of them. The Disk dialog is left open. */
  async add(files) {
    const picked = Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
    await this.page.locator("#file-report").evaluate((report) => report.replaceChildren());
    await this.page.setInputFiles("#picker", picked);
    return this.sees(/[^]+/, "file-report");
  }

  /** The link that Share offers, which comes only once the clipboard has answered. Its dialog is left open. */
  async share() {
    await this.button("Share").click();
    await this.page.waitForSelector("#copying[open]");
    return new URL(await this.page.inputValue("#copied"));
  }

  /** The bytes that a button of the Disk dialog downloads. */
  async download(name) {
    await this.button("Disk").click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    await this.button("Close").click();
    return readFileSync(await download.path());
  }
}

/** Gives a function that registers a check, which gets a new user and the site. It fails too if a page has thrown anything. */
export function checks() {
  let site;
  before(async () => (site = await openSite()));
  after(() => site.close());
  return (name, body, options) =>
    test(name, async () => {
      const user = await site.newUser(options);
      const errors = [];
      user.context.on("weberror", (thrown) => errors.push(thrown.error()));
      try {
        await body(user, site);
        assert.deepEqual(errors, []);
      } finally {
        await user.context.close();
      }
    });
}
