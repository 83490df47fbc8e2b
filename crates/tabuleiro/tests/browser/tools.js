// What the browser tests need from the machine. Run by itself, it prints whatever is missing.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

// The headless shell is the lightest, so it comes first.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export function findChromium() {
  const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return (process.env.TABULEIRO_CHROMIUM ? [process.env.TABULEIRO_CHROMIUM] : onPath).find(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const packages = await Promise.allSettled([import("playwright-core"), import("axe-core")]);
  if (packages.some(({ status }) => status === "rejected")) console.log("the npm packages (run `npm ci`)");
  if (!findChromium()) console.log("Chromium (on PATH, or named by TABULEIRO_CHROMIUM)");
}
