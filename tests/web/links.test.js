// A link's mistakes can be read.

import assert from "node:assert/strict";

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
  await tab.open("speed=99&walls=soft&colour=red");
  assert.match(await tab.said(), /speed accepts.*'99'.*walls accepts.*'soft'.*colour/s);
  await tab.photograph("three-wrong-parameters");
});

tabTest("the autopilot shows the message as it plays", PHONE, async (tab) => {
  await tab.open("autopilot&speed=99");
  await tab.reaches((line) => line.frame > 5);
  assert.match(await tab.said(), /speed accepts.*'99'/);
  assert.match(await tab.announced(), /Score \d+\.$/);
  await tab.photograph("autopilot-wrong-parameter");
});
