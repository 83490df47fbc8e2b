// Chooses among the club's screens.

import { clubFrame, loadClub } from "./frame.js";

/** @returns {Promise<import("../router.js").Builder>} */
export async function load() {
  await loadClub();
  return () => ({ element: clubFrame("members") });
}
