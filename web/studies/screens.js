// The way in to each screen of studies and presentations. Only the one that is opened is loaded.

import { loadClub } from "../club/frame.js";
import { loadStudies } from "./common.js";

/** @typedef {Promise<import("../router.js").Builder>} Loading */

const withBoard = () =>
  Promise.all([loadStudies(), import("../analysis/analysis-board.js").then(({ prepare }) => prepare())]);

/** @returns {Loading} */
export async function list() {
  return (await Promise.all([import("./list.js"), loadStudies(), loadClub()]))[0].listScreen;
}

/** @returns {Loading} */
export async function study() {
  const [{ StudyScreen }] = await Promise.all([import("./study.js"), withBoard()]);
  return (visit, mode, id, chapter) => new StudyScreen(visit, mode, id, chapter);
}

/** @returns {Loading} */
export async function teach() {
  const [{ TeachScreen }] = await Promise.all([import("./teach.js"), withBoard()]);
  return (visit, id, chapter) => new TeachScreen(visit, id, chapter);
}

/** @returns {Loading} */
export async function follow() {
  const [{ FollowScreen }] = await Promise.all([import("./follow.js"), withBoard()]);
  return (visit, id) => new FollowScreen(visit, id);
}

/** @returns {Loading} */
export async function names() {
  return (await Promise.all([import("./names.js"), loadStudies()]))[0].namesScreen;
}
