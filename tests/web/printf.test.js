// The page's printf can reorder its arguments, as a translation must. It has no floating point.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { Wasm } from "../../src/platform/web/page/wasm.js";
import { ROOT } from "./places.js";

const SOURCE = `
#include "base/text.h"
#include "platform/web/page.h"

EXPORT(print) char *print(void) {
    Text text = {0};
    text_print(&text, "%2$d flies for %1$s, %3$.3s a minute", "Ada", 12, "2.50");
    return text.bytes;
}

EXPORT(printFloat) void print_float(void) {
    text_print(&(Text){0}, "%f", 2.5);
}
`;

test("a module that is built as the page's is prints numbered arguments", async (context) => {
  const folder = mkdtempSync(`${tmpdir()}/snake-`);
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/print.c`, SOURCE);
  const build = 'source packaging/web/build.sh && build_module "$0/print.wasm" "$0/print.c" "$@"';
  const sources = ["src/base/text.c", "src/base/memory.c"];
  execFileSync("bash", ["-c", build, folder, ...sources], { cwd: ROOT });
  const wasm = new Wasm();
  await wasm.load(readFileSync(`${folder}/print.wasm`), {});
  const print = Reflect.get(wasm.exports, "print");
  assert.equal(wasm.readString(print()), "12 flies for Ada, 2.5 a minute");
  assert.throws(Reflect.get(wasm.exports, "printFloat"), /cannot print floating point/);
});

test("no format in the page's code prints floating point", () => {
  const format = '"[^"]*%[-+#0-9.*$]*[lL]?[aefgAEFG][^"]*"';
  const search = ["-rnE", "--include=*.[ch]", format, "src"];
  const { stdout, status } = spawnSync("grep", search, { cwd: ROOT, encoding: "utf8" });
  assert.ok(status === 0 || status === 1);
  const isThePages = (line) => line && !/^src\/platform\/(?!web)/.test(line);
  assert.deepEqual(stdout.split("\n").filter(isThePages), []);
});
