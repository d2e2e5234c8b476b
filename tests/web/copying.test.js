// The score dialog's line goes to the share sheet or the clipboard, or else is shown.

import assert from "node:assert/strict";

import { BRIEF, CLIPBOARD, PHONE, tabTest } from "./tab_test.js";

tabTest("a phone's share sheet gets the words and the link", PHONE, async (tab) => {
  await tab.page.addInitScript(() => {
    const answers = ["AbortError", undefined, "NotAllowedError"];
    window.shared = [];
    navigator.share = async (data) => {
      const refusal = answers[window.shared.push(data) - 1];
      if (refusal) throw new DOMException("", refusal);
    };
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  await tab.open(BRIEF);
  await tab.playToTheEnd();
  await tab.choose("Watch, race or share", "Share a challenge"); // the player closes the sheet
  assert.equal(await tab.page.evaluate(() => window.copied), undefined);
  assert.match(await tab.focused(), /^Share a challenge\./);
  await tab.press("Enter");
  await tab.hears(/^Shared/);
  await tab.press("Enter"); // the browser refuses the sheet
  await tab.hears(/^Copied/);
  const [shared, copied] = await tab.page.evaluate(() => [window.shared, window.copied]);
  assert.ok(copied.includes(tab.address));
  const at = copied.indexOf(tab.address);
  const data = { text: copied.slice(0, at - 1), url: copied.slice(at) };
  assert.deepEqual(shared, [data, data, data]);
});

tabTest("a desktop copies, even if it has a share sheet", CLIPBOARD, async (tab) => {
  await tab.page.addInitScript(() => (navigator.share = async () => {}));
  await tab.open(BRIEF);
  await tab.playToTheEnd();
  await tab.choose("Watch, race or share", "Copy a challenge");
  await tab.hears(/^Copied/);
  assert.ok((await tab.clipboard()).includes(`${tab.address}#`));
});

for (const [fault, sabotage] of Object.entries({
  refuses: () => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))),
  "is missing": () => delete Navigator.prototype.clipboard,
})) {
  tabTest(`if the clipboard ${fault}, the link can be selected`, {}, async (tab) => {
    await tab.page.addInitScript(sabotage);
    await tab.open(BRIEF);
    await tab.playToTheEnd();
    const heard = await tab.listen();
    await tab.choose("Watch, race or share", "Copy a challenge");
    const field = tab.page.getByRole("textbox");
    const selected = await field.evaluate((it) =>
      it.value.slice(it.selectionStart, it.selectionEnd),
    );
    assert.ok(selected.includes(`${tab.address}#`));
    await tab.photograph("clipboard");
    await tab.press("Escape");
    await field.waitFor({ state: "hidden" });
    assert.match(await tab.focused(), /^Not copied/);
    assert.doesNotMatch((await heard()).join(), /Copied/);
    await tab.choose("Back", "Play again");
    await tab.hears(/Catch the flies/);
  });
}

tabTest("a double click on the link's Close does not reach the game", {}, async (tab) => {
  await tab.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await tab.open(BRIEF);
  await tab.playToTheEnd();
  await tab.choose("Watch, race or share", "Copy a challenge");
  const close = tab.page.locator("dialog[open]").getByRole("button");
  const { x, y, width, height } = await close.boundingBox();
  await tab.page.mouse.dblclick(x + width * 0.4, y + height / 2);
  await close.waitFor({ state: "hidden" });
  assert.match(await tab.focused(), /^Not copied/);
});
