// BASIC: its pixels, its sound, its disk and its links.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { checks } from "./harness.js";

const check = checks();

const drawing = (mode) => `10 KEY OFF: SCREEN ${mode}: CLS
20 CIRCLE (160,100),60,2: PAINT (160,100),1,2
30 FOR X=0 TO 300 STEP 15: LINE (X,199)-(319-X,40),X MOD 3+1: NEXT
40 DRAW "BM20,60 C3 U20 R20 F10 TA30 D30": PRINT "Drawn"
`;

/** The canvas's colour at each pixel of a mode of this size. */
function pixelsOnPage({ width, height }) {
  const canvas = document.getElementById("screen");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = [];
  for (let y = 0; y < canvas.height; y += canvas.height / height) {
    for (let x = 0; x < canvas.width; x += canvas.width / width) {
      const at = 4 * (y * canvas.width + x);
      pixels.push(String.fromCharCode(...data.subarray(at, at + 4)));
    }
  }
  return btoa(pixels.join(""));
}

for (const mode of [1, 9]) {
  check(`a drawing in SCREEN ${mode} has the pixels of --screenshot`, async (user, site) => {
    writeFileSync(join(site.folder, "DRAW.BAS"), drawing(mode));
    site.desktop("shell", ["--screenshot", "drawn.png", "DRAW.BAS"]);
    const expected = PNG.sync.read(readFileSync(join(site.folder, "drawn.png")));
    const tab = await user.open();
    await tab.add({ "DRAW.BAS": `${drawing(mode)}50 A$=INPUT$(1)\n` });
    await tab.button("Open DRAW.BAS").click();
    await tab.sees(/D ?r ?a ?w ?n/);
    const size = { width: expected.width, height: expected.height };
    assert.ok(Buffer.from(await tab.page.evaluate(pixelsOnPage, size), "base64").equals(expected.data));
  });
}

check("Ctrl-C breaks 10 GOTO 10, on the screen and in plain text", async (user) => {
  const tab = await user.open();
  await tab.enter("10 GOTO 10", "RUN");
  await tab.press("Control+c");
  await tab.sees(/Break in 10/);
  await tab.button("Plain text").click();
  await tab.enter("RUN");
  await tab.sees(/RUN\n$/, "paper");
  await tab.button("Break").click();
  await tab.sees(/Break in 10/, "paper");
});

check("a tune is played at its pitches, unless the sound is off", async (user) => {
  await user.context.addInitScript(() => {
    const plan = AudioParam.prototype.setValueAtTime;
    window.planned = [];
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.planned.push(value);
      return plan.call(this, value, time);
    };
  });
  const tab = await user.open();
  await tab.enter("SOUND 440,1: SOUND 660,1: PRINT 6*7");
  await tab.sees(/ 42/);
  await tab.button("Sound").click();
  await tab.enter("SOUND 880,1: PRINT 6*8");
  await tab.sees(/ 48/);
  assert.deepEqual(await tab.page.evaluate(() => window.planned), [440, 660]);
});

check("a typed program outlasts a reload and a closed tab, even while it runs", async (user) => {
  const first = await user.open();
  await first.enter('10 PRINT "kept": WHILE 1: WEND', "RUN");
  await first.sees(/^kept/m);
  await first.page.reload();
  await first.sees(/It is back/);
  await first.enter("20 REM more");
  await first.page.close();
  const second = await user.open();
  await second.sees(/A program was left unsaved/);
  await second.enter("RECOVER", "LIST");
  await second.sees(/10 PRINT "kept": WHILE 1: WEND\n20 REM more/);
});

check("the disk and the paper are shared by tabs, downloaded and deleted", async (user) => {
  const first = await user.open();
  const second = await user.open();
  await first.enter('10 LPRINT "Total: £5"', 'SAVE "REPORT"', "RUN");
  await first.sees(/PRINTER.TXT/);
  await second.page.waitForFunction(() => "parlor/disk/PRINTER.TXT" in localStorage);
  await second.enter('RUN "REPORT"');
  await second.sees(/PRINTER.TXT/);
  assert.equal((await second.download("Download PRINTER.TXT")).toString(), "Total: £5\n".repeat(2));
  await second.button("Disk").click();
  await second.button("Delete REPORT.BAS").click();
  await first.page.reload();
  await first.sees(/Ok/);
  await first.enter('LOAD "REPORT"');
  await first.sees(/File not found/);
});

check("a dropped .blksgf is opened, and a game is downloaded as one", async (user) => {
  const tab = await user.open();
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["(;GM[Blokus Duo];B[e10];W[j5])"], "my game.blksgf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await tab.button("Open my_game.blksgf").click();
  await tab.sees(/20 left/);
  await tab.press("Enter");
  await tab.sees(/19 left/);
  assert.match((await tab.download(/^As .blksgf/)).toString(), /B\[e10\][^]*W\[j5\][^]*B\[/);
});

check("full storage is said plainly, and ends when room is made", async (user) => {
  const tab = await user.open();
  await tab.add({ "HUGE.DAT": "x".repeat(6_000_000) });
  await tab.sees(/storage is full/, "trouble");
  await tab.button("Close").click();
  await tab.enter('OPEN "I",1,"HUGE.DAT": PRINT LOF(1): CLOSE');
  await tab.sees(/6000000/);
  await tab.enter('KILL "HUGE.DAT"');
  await tab.page.waitForSelector("#trouble", { state: "hidden" });
});

check("forbidden storage is said plainly, and play goes on", async (user) => {
  await user.context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  const tab = await user.open();
  await tab.sees(/forbids/, "trouble");
  await tab.enter('RUN "CRAPS --players computer,computer --rounds 1"');
  await tab.sees(/Game over/);
  assert.match((await tab.download(/^Download/)).toString(), /^parlor save/);
});

check(
  "a pasted program is shared as text, shown before it runs, and has an empty disk",
  async (user) => {
    const listing = '10 PRINT "<img src=x onerror=alert(1)>"\n20 KILL "MINE.BAS"\n';
    const author = await user.open();
    await author.page.evaluate((text) => navigator.clipboard.writeText(text), listing);
    await author.press("Control+v");
    await author.enter('SAVE "MINE"');
    await author.button("Copy text").click();
    await author.sees(/copied/, "notice");
    assert.match(await author.page.evaluate(() => navigator.clipboard.readText()), /^20 KILL "MINE.BAS"$/m);
    const { hash } = await author.share();

    const reader = await user.open(hash);
    assert.equal(await reader.sees(/[^]+/, "shared-listing"), listing);
    assert.doesNotMatch(await reader.sees(/[^]*Ok/), /img/);
    await reader.button("Run it").click();
    await reader.sees(/<img src=x onerror=alert\(1\)>\nFile not found in 20/);
    assert.equal(await reader.page.locator("img").count(), 0);
    assert.ok(await reader.page.evaluate(() => "parlor/disk/MINE.BAS" in localStorage));

    const cutShort = await user.open(hash.slice(0, -9));
    await cutShort.sees(/damaged or cut short/, "notice");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

check("every control is reached by the keyboard, from a game too", async (user) => {
  const tab = await user.open("#craps");
  await tab.sees(/Daily game/);
  const count = await tab.page.locator("button:visible").count();
  const reached = new Set();
  for (let presses = 0; presses < count; presses += 1) {
    await tab.press("Shift+Tab");
    reached.add(await tab.page.evaluate(() => document.activeElement.closest("button")?.textContent));
  }
  assert.deepEqual(reached, new Set(await tab.page.locator("button:visible").allTextContents()));
});
