// The page's printf can reorder its arguments, as a translation must.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { Wasm } from "../../src/platform/web/page/wasm.js";

const SOURCE = `
#include "base/text.h"
#include "platform/web/page.h"

EXPORT(print) char *print(void) {
    Text text = {0};
    text_print(&text, "%2$d flies for %1$s, %3$.1f a minute", "Ada", 12, 2.5);
    return text.bytes;
}
`;

test("a module that is built as the page's is prints numbered arguments", async (context) => {
  const folder = mkdtempSync(`${tmpdir()}/snake-`);
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/print.c`, SOURCE);
  const build = 'source packaging/web/build.sh && build_module "$0/print.wasm" "$0/print.c" "$@"';
  execFileSync("bash", ["-c", build, folder, "src/base/text.c", "src/base/memory.c"], {
    cwd: new URL("../..", import.meta.url),
  });
  const wasm = new Wasm();
  await wasm.load(readFileSync(`${folder}/print.wasm`), {});
  const print = Reflect.get(wasm.exports, "print");
  assert.equal(wasm.readString(print()), "12 flies for Ada, 2.5 a minute");
});
