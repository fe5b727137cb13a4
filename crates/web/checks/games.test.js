// The four games, in each of the three views.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { checks } from "./harness.js";

const check = checks();

const GAMES = {
  yacht: "--rules classic --players ann,computer:expert --seed 7",
  blokus: "--rules duo --players ann,computer:easy --seed 7",
  blackjack: "--rules casino --rounds 4 --players ann,computer --seed 7",
  craps: "--rules duel --rounds 3 --players ann,computer --seed 7",
};
const MOST_STEPS = 150;
const RESULT = /Result:.*/;

/** Ann's moves when the desktop plays them for her, and its result. */
function playOnDesktop(site, game) {
  const flags = GAMES[game].split(" ");
  const printed = site.desktop(game, [...flags, "--save", `${game}.save`], "auto\n".repeat(300));
  return { turns: printed.match(/^ann> auto$/gm).length, result: printed.match(RESULT)[0] };
}

async function repeatUntil(tab, pattern, id, step) {
  for (let steps = 0; !pattern.test(await tab.text(id)); steps += 1) {
    assert.ok(steps < MOST_STEPS, await tab.text(id));
    await step();
  }
}

/** The result of a save that the browser has kept, according to the desktop. */
async function resultOfDownload(tab, site, game) {
  writeFileSync(join(site.folder, "downloaded.save"), await tab.download(/^Download/));
  return site.desktop(game, ["replay", "downloaded.save"]).match(RESULT)?.[0];
}

for (const [game, flags] of Object.entries(GAMES)) {
  check(`${game} in plain text has the desktop's moves and result`, async (user, site) => {
    const { turns, result } = playOnDesktop(site, game);
    const tab = await user.open("#plain");
    await tab.enter(`RUN "${game} ${flags}"`, ...Array(turns).fill("auto"));
    assert.equal(await tab.sees(RESULT, "paper"), result);
    const moves = (save) => save.toString().split(/^seed |^end /m)[1];
    assert.equal(moves(await tab.download(/^Download/)), moves(readFileSync(join(site.folder, `${game}.save`))));
  });

  check(`${game} is played to its end on the table, and the desktop reads its save`, async (user, site) => {
    const tab = await user.open();
    await tab.enter(`RUN "${game} ${flags}"`);
    await tab.sees(/q quit/);
    await repeatUntil(tab, /Game over/, "screen-text", async () => {
      // Tapping Enter alone is taken for skipping. A hint would do in Blokus too, but takes seconds.
      await tab.press(game === "blokus" ? "n" : "i");
      await pause(100);
      await tab.page.evaluate(() => new Promise(requestAnimationFrame));
      // At the ending, Enter would start another game.
      if (!/Game over/.test(await tab.text())) await tab.press("Enter");
      await pause(100);
    });
    await tab.press("q");
    const shown = (await tab.sees(/Result:[^]*?\nOk/)).replace(/\s|Ok$/g, "");
    assert.equal(shown, (await resultOfDownload(tab, site, game)).replace(/\s/g, ""));
  });
}

check("a link starts a game, which a reload finds as it was left", async (user) => {
  const tab = await user.open("#yacht");
  await tab.sees(/Daily game/);
  await tab.press("q");
  await tab.sees(/Ok/);
  await tab.enter(`RUN "YACHT --players ann --seed 7"`);
  await tab.sees(/Round 1 of/);
  await tab.enter("/score chance");
  await tab.sees(/Round 2 of/);
  const score = await tab.sees(/Score +\d+/);
  await tab.page.reload();
  await tab.sees(/Resume/);
  await tab.press("Enter");
  await tab.sees(/Round 2 of/);
  assert.equal(await tab.sees(/Score +\d+/), score);
});

check("the mouse plays, with no network, and a finished game is analysed and recorded", async (user, site) => {
  playOnDesktop(site, "yacht");
  const tab = await user.open();
  await user.context.setOffline(true);
  assert.match(await tab.add({ "old.save": readFileSync(join(site.folder, "yacht.save")) }), /games of Yacht/);
  await tab.button("Close").click();
  await tab.button(/^Yacht/).click();
  await tab.sees(/Records/);
  await tab.page.mouse.click(...(await tab.pointOf("Records")));
  await tab.sees(/Accuracy: \d+%/);
  await tab.press("Escape");
  await tab.sees(/Your games/);
  await tab.page.mouse.click(...(await tab.pointOf("Your games")));
  await tab.sees(/Enter review/);
  await tab.press("Enter");
  await tab.sees(/Computer +100%/);
});

check("the page answers while the expert thinks, and it can be hurried and left", async (user) => {
  const tab = await user.open();
  await user.context.setOffline(true);
  await tab.enter(`RUN "BLOKUS --rules duo --players computer:expert,ann"`);
  await tab.sees(/21 left/);
  await tab.press("Enter");
  await tab.sees(/20 left/);
  await tab.press("i", "q");
  await tab.sees(/Ok/);
  await tab.enter(`RUN "CRAPS --players computer,computer --rounds 1"`);
  await tab.sees(/Game over/);
});

check("the handheld is played to the end by its buttons", async (user, site) => {
  site.desktop("craps", ["--rounds", "2", "--players", "ann,computer", "--seed", "3", "--save", "begun.save"], "auto\n");
  const tab = await user.open();
  await tab.add({ "begun.save": readFileSync(join(site.folder, "begun.save")) });
  await tab.button("Close").click();
  await tab.button(/^Craps/).click();
  await tab.button("Handheld").click();
  await tab.sees(/>Resume/, "lcd-text");
  await tab.button("Down").click();
  await tab.sees(/>New/, "lcd-text");
  await tab.button("Up").click();
  await tab.sees(/>Resume/, "lcd-text");
  const isLit = () => {
    const canvas = document.getElementById("lcd");
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some((level) => level < 16);
  };
  assert.ok(await tab.page.evaluate(isLit));
  await repeatUntil(tab, /again/i, "lcd-text", async () => {
    await tab.button("Select").click();
    await pause(600);
  });
  const frames = site.desktop("craps", ["--lcd", "--load", "begun.save"], "select\n".repeat(200));
  assert.equal(await resultOfDownload(tab, site, "craps"), frames.match(RESULT)[0]);
});

check(
  "a phone plays by touch, and types at the prompt",
  async (user) => {
    const tab = await user.open();
    await tab.page.locator("#screen").tap();
    await tab.page.keyboard.insertText('RUN "YACHT --players ann --seed 7"');
    await tab.button("Enter").tap();
    await tab.sees(/Round 1 of/);
    await tab.button("Hint").tap();
    await tab.sees(/Hint/);
    await tab.button("Break").tap();
    await tab.sees(/Ok/);
    await tab.button(/^Craps/).tap();
    await tab.sees(/Records/);
    await tab.page.touchscreen.tap(...(await tab.pointOf("Players")));
    await tab.sees(/Esc done/);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 390);
  },
  { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
);

check(
  "in Blokus, a first tap shows where the piece would go, and a second plays it",
  async (user) => {
    const tab = await user.open();
    await tab.enter(`RUN "BLOKUS --rules duo --players ann,bob"`);
    await tab.sees(/fits here/);
    const spot = await tab.pointOf("[]");
    await tab.page.touchscreen.tap(...(await tab.pointOf("13")).map((place, axis) => (axis ? place : spot[0])));
    await tab.button("Next fit").tap();
    await tab.sees(/fits here/);
    assert.doesNotMatch(await tab.text(), /20 left|Not allowed/);
    await tab.page.touchscreen.tap(...spot);
    await tab.page.touchscreen.tap(...spot);
    await tab.sees(/20 left|Not allowed/);
  },
  { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
);

check("in a game, Share links to the game, and Paste leaves it for the listing", async (user) => {
  const tab = await user.open("#craps");
  await tab.sees(/Records/);
  assert.equal((await tab.share()).hash, "#craps");
  await tab.button("Close").click();
  await tab.button("Paste").click();
  await tab.page.locator("#pasted").fill("100 PRINT 6*7\nRUN");
  await tab.button("Type it in").click();
  await tab.sees(/ 42/);
});

check("a look at the handheld leaves the program that is being typed", async (user) => {
  const tab = await user.open();
  await tab.enter("10 PRINT 6*7");
  await tab.button("Handheld").click();
  await tab.button("Computer").click();
  await tab.enter("RUN");
  await tab.sees(/ 42/);
});
