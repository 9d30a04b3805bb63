// A browser with `dist` served to it, and what tests do in it. BROWSER is the path of a Chromium or a Firefox.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { deflateSync } from "node:zlib";
import puppeteer from "puppeteer-core";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };
export const dist = new URL("../dist/", import.meta.url);
export const isFirefox = /firefox/.test(process.env.BROWSER);
export const SIZES = [
  { width: 1024, height: 768 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
/** Only so that a fault ends the test: nothing is expected to come near it. In milliseconds. */
const PATIENCE = Number(process.env.PATIENCE ?? 600_000);

const server = createServer(async ({ url }, response) => {
  const name = /^\/(\w+\.(html|js|css))/.exec(url) ?? ["", "index.html", "html"];
  const content = await readFile(new URL(name[1], dist)).catch(() => "<!DOCTYPE html><title>Notes</title>");
  response.writeHead(200, { "content-type": TYPES[name[2]] }).end(content);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
export const address = `http://127.0.0.1:${server.address().port}/`;

const browser = await puppeteer.launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: process.env.BROWSER,
  // Chromium will not start its sandbox as root, as in a container.
  args: !isFirefox && process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  timeout: PATIENCE,
  protocolTimeout: PATIENCE,
});

export async function close() {
  await browser.close();
  server.close();
}

/** The stored format, written here without the playground's code. */
export function linkTo(files, command, flags = {}, more = {}) {
  const named = typeof files === "string" ? { "Main.hs": files } : files;
  const list = Object.entries(named).map(([name, text]) => ({ name, text }));
  const work = { version: 1, files: list, command, flags, step: "0", ...more };
  return `#work=${deflateSync(JSON.stringify(work)).toString("base64url")}`;
}

/** A user with storage of their own. The test fails if a tab of theirs throws, or asks another site for anything. */
export async function user(test) {
  const [context, faults] = [await browser.createBrowserContext(), []];
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return async (suffix = "", viewport = SIZES[0]) => {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (it) => /^http/.test(it.url()) && !it.url().startsWith(address) && faults.push(it.url()));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(watch);
    await page.goto(new URL(suffix, address).href);
    return page;
  };
}

export const visit = async (test, ...where) => (await user(test))(...where);

/** Runs in each page: keeps its workers, the size of each one's memory, and what it downloads. */
function watch() {
  Object.assign(window, { workers: [], downloads: [] });
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) => Object.assign(this, { memoryBytes: data.memoryBytes }));
    }
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.downloads.push({ name: this.download, text: await (await fetch(this.href)).text() });
  };
}

/** Waits until the text of an element matches, and gives it. */
export async function see(page, selector, pattern = /./) {
  const look = (selector, source) => {
    const text = document.querySelector(selector)?.textContent;
    return text !== undefined && new RegExp(source, "s").test(text) && { text };
  };
  const found = await page.waitForFunction(look, { polling: 20 }, selector, pattern.source);
  return (await found.jsonValue()).text;
}

export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.textContent));
export const term = async (page) => (await texts(page, ".current .row")).join(" ").replace(/\s+/g, " ");
export const source = async (page) => (await texts(page, ".cm-line")).join("\n");

/** Clicks the visible button whose label starts so. */
export async function press(page, label) {
  const look = (label) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent.startsWith(label) && it.checkVisibility());
  await (await page.waitForFunction(look, { polling: 20 }, label)).click();
}

/** As in `Control+Enter`. */
export async function chord(page, keys) {
  for (const key of keys.split("+")) await page.keyboard.down(key);
  for (const key of keys.split("+").reverse()) await page.keyboard.up(key);
}

export async function append(page, text) {
  await page.bringToFront();
  await page.focus(".cm-content");
  await chord(page, "Control+End");
  await page.keyboard.type(text);
}

export async function downloaded(page) {
  return (await page.waitForFunction(() => window.downloads.shift(), { polling: 20 })).jsonValue();
}
