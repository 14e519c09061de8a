// The device's figures: `npm run bench`. docs/device.md has the method.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { awaitPlies, button, card, chooser, followMarks, moves } from "../browser/player.js";
import { FileHost, SITE } from "../browser/site.js";
import { slowPhone } from "./slow-phone.js";

const KINGME = process.env.KINGME ?? "target/release/kingme";
const [SLOWED, RUNS, REPLIES] = [4, 5, 8];
/** The computer has a rout here, so every level below 8 makes its longest search, and 7 and 8 load tables. */
const ROUT = "B:WK29,K30,K31,21,24:BK1,K3,12";

const folder = mkdtempSync(join(tmpdir(), "kingme-bench-"));
const host = await new FileHost().start();
const assets = readdirSync(SITE).find((name) => name.startsWith("kingme-"));

const kingme = (...args) => execFileSync(KINGME, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function tell(what, values) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((it) => it.toFixed(2));
  console.log(`${what} ${middle} (${least} to ${most})`);
}

async function onPhone(times, work) {
  const phone = await slowPhone(join(folder, "profile"), times);
  try {
    return await work(phone.page);
  } finally {
    await phone.close();
  }
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const post = (page, path, body) =>
  page.evaluate(
    async ([script, path, body]) =>
      (await (await import(script)).platform.fetch(path, { method: "POST", body })).json(),
    [`${host.url}/${assets}/js/platform.js`, path, body],
  );

async function openGame(page, options) {
  const { game } = await post(page, "/api/games", JSON.stringify({ seed: 1, side: "black", ...options }));
  await page.goto(`${host.url}/game/?id=${game.id}`);
  await page.locator("#board .movable").first().waitFor();
  return page.url();
}

/** `kingme bench` in a worker, as searches are. */
const benchInWorker = (page) =>
  page.evaluate(async (script) => {
    const worker = new Worker(script, { type: "module" });
    const { data } = await new Promise((done) => worker.addEventListener("message", done));
    worker.terminate();
    return data;
  }, `${host.url}/bench.js`);

host.intercept = (request, response) =>
  request.url.endsWith("/bench.js") &&
  response.writeHead(200, { "content-type": "text/javascript" }).end(
    `import init, { Searcher } from "./${assets}/device/kingme.js";
     await init({ module_or_path: await (await fetch("${assets}/device/kingme_bg.wasm")).arrayBuffer() });
     postMessage([...Searcher.bench(20)].map(Number));`,
  );

function size() {
  const files = readdirSync(SITE, { recursive: true }).filter((path) => statSync(join(SITE, path)).isFile());
  const bytes = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0);
  console.log("Gzipped bytes, without tables:", bytes(files.filter((path) => !path.startsWith("tables-"))));
}

async function speed() {
  const [ratios, slowing] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const native = JSON.parse(kingme("bench", "--json"));
    const bench = (page) => page.goto(`${host.url}/rules/`).then(() => benchInWorker(page));
    const [nodes, rate] = await onPhone(1, bench);
    console.log(`bench: ${nodes} nodes at ${rate}; natively ${native.nodes} at ${native.nodes_per_second}`);
    ratios.push(rate / native.nodes_per_second);
    if (run < 2) slowing.push(rate / (await onPhone(SLOWED, bench))[1]);
  }
  tell("Speed in a worker, against native:", ratios);
  tell("How much a worker is slowed:", slowing);
}

async function laterVisit(address) {
  const [justStarted, running] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    await onPhone(SLOWED, async (page) => {
      for (const times of [justStarted, running]) {
        const visit = () => page.goto(address).then(() => page.locator("#board .movable").first().waitFor());
        times.push(await seconds(visit));
        await page.goto("about:blank");
        await page.waitForTimeout(3000);
      }
    });
  }
  tell("A later visit, ready to move, in a browser that has just started, s:", justStarted);
  tell("The same in a browser that is running, s:", running);
}

/** From the player's last touch to the reply on the screen, by the page's own clock. */
async function replies(page, options) {
  await openGame(page, options);
  await page.evaluate(() => {
    const last = {};
    addEventListener("pointerup", () => Object.assign(last, { touch: performance.now() }), true);
    const shown = () => Object.assign(globalThis, { took: (performance.now() - last.touch) / 1000 });
    new MutationObserver(shown).observe(document.querySelector("#moves"), { childList: true });
  });
  const [times, choose] = [[], chooser(1)];
  while (times.length < REPLIES && !(await card(page, "result").count())) {
    const plies = (await moves(page)).length;
    await followMarks(page, choose);
    await awaitPlies(page, plies + 2);
    times.push(await page.evaluate(() => globalThis.took));
    await page.locator("#board .movable").or(card(page, "result")).first().waitFor();
  }
  return times;
}

/** Moves and undos through the API, for as long as an import of 10,000 games takes. */
async function movesBesideAnImport(page) {
  const settings = JSON.stringify({ opponent: { type: "here" } });
  const { game } = await post(page, "/api/games", settings);
  const file = Array.from({ length: 10_000 }, (_, n) => `[Event "${n}"] 11-15 22-18 15x22 25x18 8-11 29-25 *\n`);
  let isImporting = true;
  const imported = seconds(() => post(page, "/api/library", file.join(""))).finally(() => {
    isImporting = false;
  });
  const times = [];
  for (let version = 0; isImporting; version++) {
    const action = version % 2 ? { action: "undo" } : { action: "move", move: "11-15" };
    const command = JSON.stringify({ id: `${version}`, version, ...action });
    times.push(await seconds(() => post(page, `/api/games/${game.id}/commands`, command)));
    await page.waitForTimeout(500);
  }
  tell(`A move during an import that took ${(await imported).toFixed(0)} s, s:`, times);
}

async function review(page) {
  kingme("lab", "match", "5", "5", "--pairs", "1", "--pdn", join(folder, "games.pdn"));
  const { first } = await post(page, "/api/library", readFileSync(join(folder, "games.pdn"), "utf8"));
  await page.goto(`${host.url}/analysis/?id=${first}`);
  await page.getByRole("radio", { name: "Review" }).check();
  await button(page, "Review the game").click();
  const moments = [
    page.locator("#graph svg"),
    page.locator("#findings li"),
    button(page, "Write the review into the moves"),
  ];
  const times = await Promise.all(moments.map((part) => seconds(() => part.first().waitFor())));
  console.log("A review's first judged move, first mistake and end, s:", ...times.map((it) => it.toFixed(1)));
}

try {
  size();
  const address = await onPhone(1, async (page) => {
    await page.goto(`${host.url}/`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.goto(`${host.url}/practice/drills/three-kings/`);
    await page.locator("#board .movable").first().waitFor();
    return openGame(page, { opponent: { type: "here" } });
  });
  await speed();
  await host.kill();
  await laterVisit(address);
  await onPhone(SLOWED, async (page) => {
    await page.goto(address);
    for (let level = 1; level <= 8; level++) {
      const opponent = { type: "computer", level };
      tell(`Level ${level}'s replies from the start, s:`, await replies(page, { opponent }));
      if (level >= 7) tell(`Level ${level}'s replies in a rout, s:`, await replies(page, { opponent, fen: ROUT }));
    }
    await review(page);
    await movesBesideAnImport(page);
  });
} finally {
  await host.kill();
  rmSync(folder, { recursive: true });
}
