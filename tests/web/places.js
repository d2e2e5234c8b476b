import { fileURLToPath } from "node:url";

const BUILD = fileURLToPath(new URL("../../build", import.meta.url));
export const SITE = `${BUILD}/site`;
export const SNAKE = `${BUILD}/test/snake`;
export const SCREENSHOTS = `${BUILD}/screenshots`;
