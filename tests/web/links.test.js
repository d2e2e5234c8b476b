// A link's mistakes can be read.

import assert from "node:assert/strict";

import { SITE } from "./places.js";
import { PHONE, tabTest } from "./tab_test.js";

tabTest("a wrong parameter gets a message, as text", {}, async (tab) => {
  await tab.open("speed=<img src=x>&size=small&utm_source=mail");
  assert.equal(tab.warnings.length, 1);
  assert.match(await tab.said(), /speed accepts a whole number from 1 to 24, not '<img src=x>'/);
  assert.equal(await tab.page.locator("img").count(), 0);
  assert.deepEqual(tab.trace[0].head, [8, 9]);
  await tab.photograph("wrong-parameter");
});

tabTest("three wrong parameters each get theirs", PHONE, async (tab) => {
  await tab.open("speed=99&walls=soft&thme=dusk");
  assert.match(await tab.said(), /speed accepts.*'99'.*walls accepts.*'soft'.*thme/s);
  await tab.photograph("three-wrong-parameters");
});

tabTest("the autopilot shows the message as it plays", PHONE, async (tab) => {
  await tab.open("autopilot&speed=99");
  await tab.reaches((line) => line.frame > 5);
  assert.match(await tab.said(), /speed accepts.*'99'/);
  assert.match(await tab.announced(), /Score \d+\.$/);
  await tab.photograph("autopilot-wrong-parameter");
});

tabTest("a parameter that is no near miss of ours is ignored", {}, async (tab) => {
  await tab.open("ref=x&igshid=x&si=x&s=20&fbclid=x&gclid=x&autopliot");
  assert.deepEqual(tab.warnings, ["In the link: 'autopliot' is not an option"]);
});

tabTest("a folder's link with no final slash says what to do", {}, async (tab) => {
  const message = tab.page.getByText(/add a slash/);
  await tab.open("");
  assert.ok(await message.isHidden());
  const bare = tab.address.slice(0, -1);
  await tab.page.route(bare, (route) => route.fulfill({ path: `${SITE}/index.html` }));
  await tab.page.goto(bare);
  assert.ok(await message.isVisible());
  await tab.photograph("no-final-slash");
  tab.faults.length = 0; // its files were looked for in the folder above
});
